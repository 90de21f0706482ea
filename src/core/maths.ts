/**
 * Portable maths. The built-in `Math.log`, `Math.exp` and their kin round differently from engine to engine. These use
 * only operations that IEEE 754 defines exactly, so they give the same bits everywhere, to about 15 digits.
 */

const bits = new DataView(new ArrayBuffer(8));

// ln 2 in two parts. The first has 21 bits, so its product with any exponent is exact.
const LN2_HEAD = 1453635 / 2097152;
const LN2_TAIL = -1.904654299957768e-9;
const SMALLEST_NORMAL = 2.2250738585072014e-308;
const TWO_TO_THE_64 = 0x100000000 * 0x100000000;

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The natural logarithm. */
export function log(x: number): number {
  if (!(x >= SMALLEST_NORMAL && x < Infinity)) {
    if (x > 0) return x === Infinity ? x : log(x * TWO_TO_THE_64) - 64 * Math.LN2;
    return x === 0 ? -Infinity : NaN;
  }
  // Write x as m 2^k with m between about 1/√2 and √2, then ln m = 2 atanh((m - 1) / (m + 1)).
  bits.setFloat64(0, x);
  const high = bits.getInt32(0);
  const k = (high - 0x3fe6a09e) >> 20;
  const m = k > 1022 ? (x / 4) * powerOfTwo(2 - k) : x * powerOfTwo(-k);
  const s = (m - 1) / (m + 1);
  const z = s * s;
  const w = z * z;
  const even = 1 + w * (1 / 5 + w * (1 / 9 + w * (1 / 13 + w * (1 / 17))));
  const odd = 1 / 3 + w * (1 / 7 + w * (1 / 11 + w * (1 / 15 + w * (1 / 19))));
  return k * LN2_HEAD + (2 * s * (even + z * odd) + k * LN2_TAIL);
}

/** e to the power `x`. Results too small for a normal number are 0. */
export function exp(x: number): number {
  if (!(x > -708)) return Number.isNaN(x) ? x : 0;
  if (x > 709) return Infinity;
  const k = Math.round(x * Math.LOG2E);
  const r = x - k * LN2_HEAD - k * LN2_TAIL;
  let series = 1;
  for (let term = 13; term > 0; term--) series = 1 + (series * r) / term;
  return series * powerOfTwo(k);
}

export function sigmoid(x: number): number {
  return 1 / (1 + exp(-x));
}

/** The sine of an angle that is given in whole turns. */
export function sinTurns(turns: number): number {
  // Fold the angle into the quarter turn on either side of 0, where the series is short.
  const near = turns - Math.round(turns);
  const x = 2 * Math.PI * (Math.abs(near) > 0.25 ? Math.sign(near) / 2 - near : near);
  let series = 1;
  for (let term = 20; term > 0; term -= 2) series = 1 - (series * x * x) / (term * (term + 1));
  return x * series;
}

const POWERS_OF_TWO = new Float64Array(2046);
POWERS_OF_TWO[0] = SMALLEST_NORMAL;
for (let i = 1; i < POWERS_OF_TWO.length; i++) POWERS_OF_TWO[i] = POWERS_OF_TWO[i - 1] * 2;

/** For whole `k` from -1022 to 1023. */
function powerOfTwo(k: number): number {
  return POWERS_OF_TWO[k + 1022];
}
