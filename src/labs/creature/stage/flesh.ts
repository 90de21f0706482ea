/** The shapes that bodies are made of. Those in white are tinted. Each is baked near the size at which it shows. */
import type { Vec2 } from '../../../core/vec2';
import { type Art, cached, line, oval, shape, sheet } from '../../../render/canvas/art';
import type { Painter } from '../../../render/canvas/painter';

const WHITE = '#ffffff';
const INK = '#2b1a2e';
/** The length at which stretched shapes are baked: a whole number of device pixels at any zoom. */
const LONG = 32;

const disc = cached(
  (radius: number): Art => ({
    box: [-radius - 1, -radius - 1, 2 * radius + 2, 2 * radius + 2],
    paint: (pen) => oval(pen, WHITE, 0, 0, radius),
  }),
);

const taper = cached((from: number) =>
  cached((to: number): Art => {
    const reach = Math.max(from, to) + 1;
    const outline = `M-4 ${-from} H0 L${LONG} ${-to} h4 V${to} h-4 L0 ${from} h-4Z`;
    return { box: [0, -reach, LONG, 2 * reach], paint: (pen) => shape(pen, WHITE, outline) };
  }),
);

const WEDGE: Art = { box: [0, 0, 64, 64], paint: (pen) => shape(pen, WHITE, 'M-4 -4 H70 L-4 70Z') };

/** From 0 to 64 along x, and 6 to each side. The second is the shading and fibres over it. */
export const [SPINDLE, FIBRES] = sheet(2, [-1, -8, 66, 16], (pen, index) => {
  if (index === 0) return shape(pen, WHITE, 'M0 -1 C14 -1 18 -6 32 -6 S50 -1 64 -1 V1 C50 1 46 6 32 6 S14 1 0 1Z');
  line(pen, '#ffffff99', 1.3, 'M19 -1.6 Q32 -5.4 45 -1.6');
  line(pen, '#2b1a2e38', 0.9, 'M14 0.3 H50 M19 2 Q32 5 45 2');
});

/** Drawn for an ankle of radius 6. The toes point right. */
export const PAW: Art = {
  box: [-11, -10, 29, 19],
  paint(pen) {
    shape(pen, WHITE, 'M-7 2 Q-8 -7 0 -7 Q5 -7 7 -3.5 Q15 -3 15 2.5 Q15 6 11 6 H-3 Q-7 6 -7 2Z', '#5c4650', 3.2);
    line(pen, '#5c4650', 1.2, 'M6.5 2.5 V6 M10.6 2 V6');
  },
};

/** Drawn for a joint of radius 6. It trails to the right. */
export const FIN: Art = {
  box: [-6, -24, 42, 48],
  paint(pen) {
    shape(pen, WHITE, 'M-2 -4 Q14 -8 32 -20 Q29 -8 22 0 Q29 8 32 20 Q14 8 -2 4Z', '#5c4650', 3.2);
    line(pen, '#5c465066', 1.1, 'M8 -2 23 -10 M8 0 H17 M8 2 23 10');
  },
};

export const MOODS = ['awake', 'blinking', 'glad', 'dazed'] as const;
export type Mood = (typeof MOODS)[number];

/** For a head of radius 18 that looks right, in the order of `MOODS`. */
export const FACES = sheet(MOODS.length, [-14, -16, 36, 32], (pen, index) => {
  const mood = MOODS[index];
  oval(pen, '#ff5f6d66', -5, 6, 4, 2.8);
  for (const x of [0, 11]) {
    if (mood === 'awake') {
      oval(pen, INK, x, -4, 6, 7.2);
      oval(pen, WHITE, x, -4, 5, 6.2);
      oval(pen, INK, x + 1.6, -3.6, 2.8, 3.4);
      oval(pen, WHITE, x + 2.5, -5, 1);
    } else if (mood === 'dazed') line(pen, INK, 2, `M${x - 3} -7 l6 6 m0 -6 l-6 6`);
    else line(pen, INK, 2, `M${x - 3.5} -3 q3.5 ${mood === 'glad' ? -6 : 3} 7 0`);
  }
  if (mood === 'glad') shape(pen, '#b3324a', 'M1.5 5 H11.5 Q11 12 6.5 12 T1.5 5Z', INK, 2);
  else line(pen, INK, 1.8, mood === 'dazed' ? 'M1 9 q2.5 -3 5 0 t5 0' : 'M2 7 q4.5 4.5 9 0');
});

export const CROWN: Art = {
  box: [-15, -33, 26, 21],
  paint: (pen) => shape(pen, '#ffe27a', 'M-10 -15 -12 -27 -6.5 -23 -2.5 -30 1.5 -23.5 7 -28 6 -17Z', '#7a4a12'),
};

const baked = (radius: number): number => Math.max(Math.round(2 * radius), 1) / 2;

export function drawBall(painter: Painter, { x, y }: Vec2, radius: number, tint: string, alpha = 1): void {
  painter.put(disc(baked(radius)), x, y, { tint, alpha });
}

/** With square ends, of radius `from` at `a` and `to` at `b`. */
export function drawRod(painter: Painter, a: Vec2, b: Vec2, from: number, to: number, tint: string, alpha = 1): void {
  const style = { scaleX: distance(a, b) / LONG, rotation: bearing(a, b), tint, alpha };
  painter.put(taper(baked(from))(baked(to)), a.x, a.y, style);
}

/** A sprite cannot shear, so a triangle is two right-angled ones that stand on its longest side. */
export function drawPlate(painter: Painter, corners: readonly Vec2[], tint: string): void {
  const sides = corners.map((_, at) => distance(corners[(at + 1) % 3], corners[(at + 2) % 3]));
  const longest = Math.max(...sides);
  if (longest === 0) return;
  const [apex, a, b] = [0, 1, 2].map((step) => corners[(sides.indexOf(longest) + step) % 3]);
  const [ux, uy] = [(b.x - a.x) / longest, (b.y - a.y) / longest];
  const along = (apex.x - a.x) * ux + (apex.y - a.y) * uy;
  const scale = ((apex.y - a.y) * ux - (apex.x - a.x) * uy) / 64;
  for (const reach of [-along, longest - along]) {
    // Each starts a little inside the other, so that no seam shows.
    const overlap = Math.sign(reach) / 2;
    const style = { scale, scaleX: (reach + overlap) / 64, rotation: bearing(a, b), tint };
    painter.put(WEDGE, a.x + (along - overlap) * ux, a.y + (along - overlap) * uy, style);
  }
}

export function distance(a: Vec2, b: Vec2): number {
  return Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
}

export function bearing(a: Vec2, b: Vec2): number {
  return Math.atan2(b.y - a.y, b.x - a.x);
}
