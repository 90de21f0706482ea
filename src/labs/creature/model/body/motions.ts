/** The ways in which joints can still move while some distances between them are held. */

/** An orthonormal basis. Each motion has an x and a y for every joint. */
export type Motions = Float64Array[];

/** How a distance changes as its few joints move. `at` is the place of a joint's x in a motion. */
export type Gradient = readonly { readonly at: number; readonly x: number; readonly y: number }[];

/** A freedom below this is none. */
export const ROUNDING = 1e-7;

export function allMotions(size: number): Motions {
  const cells = new Float64Array(size * size);
  return Array.from({ length: size }, (_, place) =>
    cells.subarray(place * size, (place + 1) * size).fill(1, place, place + 1),
  );
}

/** The most that the distance changes for each metre of motion. */
export function freedom(motions: Motions, gradient: Gradient): number {
  let squares = 0;
  for (const motion of motions) {
    const change = changeBy(motion, gradient);
    squares += change * change;
  }
  return Math.sqrt(squares);
}

/** Takes away the freedom of a distance, and returns it. Givens rotations gather it all in one motion, which is dropped. */
export function hold(motions: Motions, gradient: Gradient): number {
  const free = freedom(motions, gradient);
  if (free <= ROUNDING) return free;
  const last = motions.findLastIndex((motion) => changeBy(motion, gradient) !== 0);
  const [dropped] = motions.splice(last, 1);
  let gathered = changeBy(dropped, gradient);
  for (let place = last - 1; place >= 0; place--) {
    const motion = motions[place];
    const change = changeBy(motion, gradient);
    if (change === 0) continue;
    const both = Math.sqrt(gathered * gathered + change * change);
    rotate(dropped, motion, gathered / both, change / both);
    gathered = both;
  }
  return free;
}

function rotate(a: Float64Array, b: Float64Array, cosine: number, sine: number): void {
  for (let i = 0; i < a.length; i++) {
    const first = a[i];
    a[i] = cosine * first + sine * b[i];
    b[i] = cosine * b[i] - sine * first;
  }
}

/** A change far below rounding counts as none, which spares its rotation. */
function changeBy(motion: Float64Array, gradient: Gradient): number {
  let change = 0;
  for (const { at, x, y } of gradient) change += motion[at] * x + motion[at + 1] * y;
  return Math.abs(change) < 1e-15 ? 0 : change;
}
