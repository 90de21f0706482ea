/** Art is a small picture drawn in code. An atlas bakes each one once, at the screen's own resolution. */

export type Pen = CanvasRenderingContext2D;

export interface Art {
  /** The box that is kept, around the art's origin. Art that tiles should paint a little past it, so no seam shows. */
  readonly box: readonly [left: number, top: number, width: number, height: number];
  paint(pen: Pen): void;
  /** Baked along with it, as the frames of one animation are, so that the texture is uploaded once. */
  readonly sheet?: readonly Art[];
  /** Asks for a texture of its own, so that it can be released. */
  readonly alone?: boolean;
}

export const TURN = 2 * Math.PI;

export function sheet(count: number, box: Art['box'], paint: (pen: Pen, index: number) => void): readonly Art[] {
  const arts: Art[] = [];
  for (let index = 0; index < count; index++) arts.push({ box, paint: (pen) => paint(pen, index), sheet: arts });
  return arts;
}

/** An atlas knows art by identity, so a maker must give the same art for the same key. */
export function cached<Key, Made>(make: (key: Key) => Made): (key: Key) => Made {
  const made = new Map<Key, Made>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Made;
  };
}

/** From 0 to 1, always the same for the same whole numbers. It stands in for chance, so a picture can be redrawn. */
export function scatter(a: number, b = 0): number {
  let bits = Math.imul(a + 0x9e37, 0x85ebca6b) ^ Math.imul(b + 0x79b9, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Blends two `#rrggbb` colours. */
export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export function oval(pen: Pen, colour: string, x: number, y: number, across: number, down = across, tilt = 0): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, tilt, 0, TURN);
  pen.fillStyle = colour;
  pen.fill();
}

export function slab(pen: Pen, colour: string, [x, y, width, height]: Art['box'], radius: number | number[] = 0): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = colour;
  pen.fill();
}

/** Fills an SVG path, over an outline if one is given. */
export function shape(pen: Pen, colour: string, path: string, outline?: string, outlineWidth = 2.4): void {
  if (outline) line(pen, outline, outlineWidth, path);
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

/** A top-to-bottom blend, to be stretched over any box. */
export function gradient(colours: readonly string[]): Art {
  return {
    box: [0, 0, 2, 96],
    paint(pen) {
      const blend = pen.createLinearGradient(0, 0, 0, 96);
      for (const [stop, colour] of colours.entries()) blend.addColorStop(stop / (colours.length - 1), colour);
      pen.fillStyle = blend;
      pen.fillRect(-8, -8, 18, 112);
    },
  };
}

/** The same art baked smaller, which is sharper than a sprite scaled down. */
export function shrunk(art: Art, scale: number): Art {
  const [left, top, width, height] = art.box;
  return {
    box: [left * scale, top * scale, width * scale, height * scale],
    paint(pen) {
      pen.scale(scale, scale);
      art.paint(pen);
    },
  };
}
