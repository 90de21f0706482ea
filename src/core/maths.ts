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

// π/2 in two parts. The first has 33 bits, so its product with a whole number up to a million is exact.
const HALF_PI_HEAD = 1.5707963267341256;
const HALF_PI_TAIL = 6.077100506506192e-11;

/** The sine of an angle in radians. Beyond a million it loses digits, but still the same ones everywhere. */
export function sin(x: number): number {
  return Math.abs(x) <= Math.PI / 4 ? nearSine(x) : shiftedSine(x, 0);
}

/** The cosine of an angle in radians. */
export function cos(x: number): number {
  return Math.abs(x) <= Math.PI / 4 ? nearCosine(x) : shiftedSine(x, 1);
}

/** The hyperbolic tangent. */
export function tanh(x: number): number {
  if (Math.abs(x) > 0.5) return Math.sign(x) * (1 - 2 / (exp(2 * Math.abs(x)) + 1));
  // Lambert's continued fraction, as the difference above would lose the digits of a small result.
  let rest = 17;
  for (let odd = 15; odd > 0; odd -= 2) rest = odd + (x * x) / rest;
  return x / rest;
}

/** `base` to the power `exponent`. */
export function pow(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) {
    return exp(exponent * log(Number.isFinite(base) && Number.isFinite(exponent) ? base : Math.abs(base)));
  }
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square) {
    if (left % 2 === 1) result *= square;
  }
  return exponent < 0 ? 1 / result : result;
}

/** The angle from the x axis to the point, in radians from -π to π. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  const slope = up === 0 && across === 0 ? 0 : up === across ? 1 : Math.min(up, across) / Math.max(up, across);
  // Halving the angle twice makes the series short.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let odd = 23; odd > 0; odd -= 2) series = 1 / odd - quarter * quarter * series;
  const acute = up > across ? Math.PI / 2 - 4 * quarter * series : 4 * quarter * series;
  const angle = x < 0 || Object.is(x, -0) ? Math.PI - acute : acute;
  return y < 0 || Object.is(y, -0) ? -angle : angle;
}

/** The sine of `x` plus so many quarter turns. */
function shiftedSine(x: number, quarters: number): number {
  const angle = Math.abs(x) > 1e9 ? x % (2 * Math.PI) : x;
  const k = Math.round(angle * (2 / Math.PI));
  const rest = angle - k * HALF_PI_HEAD - k * HALF_PI_TAIL;
  const value = (k + quarters) & 1 ? nearCosine(rest) : nearSine(rest);
  return (k + quarters) & 2 ? -value : value;
}

/** Taylor's series, for angles up to π/4, as is the next. */
function nearSine(x: number): number {
  const z = x * x;
  const far = 1 / 362880 + z * (-1 / 39916800 + z * (1 / 6227020800 + z * (-1 / 1307674368000)));
  return x * (1 + z * (-1 / 6 + z * (1 / 120 + z * (-1 / 5040 + z * far))));
}

function nearCosine(x: number): number {
  const z = x * x;
  const far = -1 / 3628800 + z * (1 / 479001600 + z * (-1 / 87178291200 + z * (1 / 20922789888000)));
  return 1 + z * (-1 / 2 + z * (1 / 24 + z * (-1 / 720 + z * (1 / 40320 + z * far))));
}

const POWERS_OF_TWO = new Float64Array(2046);
POWERS_OF_TWO[0] = SMALLEST_NORMAL;
for (let i = 1; i < POWERS_OF_TWO.length; i++) POWERS_OF_TWO[i] = POWERS_OF_TWO[i - 1] * 2;

/** For whole `k` from -1022 to 1023. */
function powerOfTwo(k: number): number {
  return POWERS_OF_TWO[k + 1022];
}
