/** Whether a view is too narrow for words of a size that can be read. It then shows the world alone, from close by. */
export function isThumbnail({ width }: { readonly width: number }): boolean {
  return width < 240;
}
