/** Gives a value's place as a CSS percentage, on a scale that holds 0 and all of `values`. */
export function placeOn(values: readonly number[]): (value: number) => string {
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  return (value) => `${(100 * (value - low)) / span}%`;
}
