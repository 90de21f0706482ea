/** For a click whose result shows elsewhere. Where that is in sight already, as on a laptop, nothing moves. */
import { CHART } from './cards';

/** It serves as a `ref` too. */
export function showElement(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function showStage(): void {
  showElement(document.querySelector('.lab-player'));
}

export function showChart(): void {
  showElement(document.querySelector(`[data-card="${CHART}"]`));
}
