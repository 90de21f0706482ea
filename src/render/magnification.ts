/** How many times their usual size a canvas draws words and marks. The presenting mode sets `--magnify`. */
export function magnificationOf(element: Element): number {
  return Number(getComputedStyle(element).getPropertyValue('--magnify')) || 1;
}
