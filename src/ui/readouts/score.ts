/** To two decimals, with a true minus sign, and none before a score that rounds to 0. */
export function formatScore(score: number, unit: string): string {
  return `${score <= -0.005 ? '−' : ''}${Math.abs(score).toFixed(2)} ${unit}`;
}
