export function moments(values: ArrayLike<number>) {
  const all = Array.from(values);
  const average = (of: (value: number) => number) => all.reduce((sum, value) => sum + of(value), 0) / all.length;
  const mean = average((value) => value);
  const spread = Math.sqrt(average((value) => (value - mean) ** 2));
  return {
    mean,
    spread,
    skew: average((value) => ((value - mean) / spread) ** 3),
    kurtosis: average((value) => ((value - mean) / spread) ** 4),
  };
}

export function correlation(a: ArrayLike<number>, b: ArrayLike<number>) {
  const [x, y] = [moments(a), moments(b)];
  return moments(Array.from(a, (value, i) => (value - x.mean) * (b[i] - y.mean))).mean / (x.spread * y.spread);
}

/** How many standard errors `count` lies from what `trials` trials with this chance would give. */
export function sigmasOff(count: number, trials: number, chance: number) {
  return Math.abs(count - trials * chance) / Math.sqrt(trials * chance * (1 - chance));
}
