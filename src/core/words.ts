/** Counts and figures as people read them. `tests/project/words.test.ts` holds all text to these. */

/** With commas between thousands. */
export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** As in "1 joint", "2 joints", "2 tries" and "2 statuses". `digits` is how the count is written. */
export function plural(count: number, noun: string, digits = String(count)): string {
  return `${digits} ${count === 1 ? noun : `${noun.replace(/([^aeiou])y$/, '$1ie').replace(/s$/, 'se')}s`}`;
}

/** `plural` for counts that run into the thousands. */
export function counted(count: number, noun: string): string {
  return plural(count, noun, grouped(count));
}

/** A figure and what follows it, as in "2 tiles", "1 tile", "1.0 tiles" and "1%". `unit` brings its own space. */
export function withUnit(figure: string, unit: string): string {
  return figure + (/^−?1$/.test(figure) ? unit.replace(/s$/, '') : unit);
}

/** As in "a, b and c". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** To so many decimals, with no sign before a zero. Its minus is a hyphen, as a terminal's readers and programs expect. */
export function fixed(value: number, digits: number): string {
  return value.toFixed(digits).replace(/^-(?=[0.]+$)/, '');
}

/** `fixed` for the page, with a true minus sign. */
export function decimal(value: number, digits: number): string {
  return fixed(value, digits).replace(/^-/, '−');
}

/** How far apart two unequal figures are when each is shown to so many decimals, so that a reader's own subtraction agrees. */
export function margin(a: number, b: number, digits: number): string {
  const gap = Math.abs(Number(fixed(a, digits)) - Number(fixed(b, digits)));
  return gap > 0 ? fixed(gap, digits) : `under ${fixed(Number(`1e-${digits}`), digits)}`;
}

/** A share within this of 0 or 1 is that, but for the error of its arithmetic. */
const SHARE_ERROR = 1e-9;

/** A share of 0 to 1. Only none is "0%", and only all is "100%". */
export function percent(share: number, digits = 0): string {
  const step = Number(`1e-${digits}`);
  const shown = fixed(100 * share, digits);
  if (Number(shown) === 0 && share > SHARE_ERROR) return `under ${fixed(step, digits)}%`;
  return Number(shown) === 100 && share < 1 - SHARE_ERROR ? `over ${fixed(100 - step, digits)}%` : `${shown}%`;
}

/** Shares of one whole, in whole per cents that add up as the shares do: the largest remainders are rounded up. */
export function percents(shares: readonly number[]): string[] {
  const floors = shares.map((share) => Math.floor(100 * share + SHARE_ERROR));
  const remainders = shares.map((share, index) => 100 * share - floors[index]);
  const spare = Math.round(remainders.reduce((total, each) => total + each, 0));
  const raised = [...shares.keys()].sort((a, b) => remainders[b] - remainders[a]).slice(0, spare);
  return shares.map((share, index) => {
    const whole = floors[index] + Number(raised.includes(index));
    return whole === 0 || whole === 100
      ? percent(whole === 0 ? Math.min(share, 0.001) : Math.max(share, 0.999))
      : `${whole}%`;
  });
}
