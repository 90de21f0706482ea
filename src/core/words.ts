/** Counts as people read them. */

/** With commas between thousands. */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** As in "1 joint" and "2 joints". `digits` is how the count is written. */
export function plural(count: number, noun: string, digits = String(count)): string {
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}

/** `plural` for counts that run into the thousands. */
export function counted(count: number, noun: string): string {
  return plural(count, noun, grouped(count));
}

/** As in "a, b and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
