/** For a click whose result shows elsewhere. Where that is in sight already, as on a laptop, nothing moves. */
import { CHART } from './cards';

export function showStage(): void {
  document.querySelector('.lab-player')?.scrollIntoView({ block: 'nearest' });
}

export function showChart(): void {
  document.querySelector(`[data-card="${CHART}"]`)?.scrollIntoView({ block: 'nearest' });
}
