import { decimal } from '../../core/words';

/** Every score on the page has two decimals. */
export function formatScore(score: number, unit: string): string {
  return `${decimal(score, 2)} ${unit}`;
}
