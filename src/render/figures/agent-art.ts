/** The agent, facing right, with its origin between its feet. A pose is one picture, so it can be translucent. */
import { type Art, line, mix, oval, type Pen, shape, sheet, TURN } from '../canvas/art';
import { COLOURS } from '../palette';

/** What tells figures apart without colour. */
export type Headgear = 'none' | 'crown' | 'quills' | 'ears' | 'antenna' | 'ponytail';

const STILLS = ['stand', 'blink', 'rise', 'fall', 'dazed', 'afloat', 'cheer', 'asleep'] as const;
type Still = (typeof STILLS)[number];
const STRIDE_FRAMES = 12;

export type Figure = Readonly<Record<Still, Art>> & { readonly stride: readonly Art[] };

interface Look {
  readonly colour: string;
  readonly outline: string;
  readonly headgear: Headgear;
  readonly headgearColour: string;
}

const PUPIL = '#23203a';
const BODY = 'M-11.5 -14 C-11.5 -31 11.5 -31 11.5 -14 C11.5 -6 8 -3.5 0 -3.5 C-8 -3.5 -11.5 -6 -11.5 -14Z';

/** Make each figure once: its art is baked for each one made. */
export function figure(colour: string, headgear: Headgear, headgearColour = colour): Figure {
  const look: Look = { colour, outline: mix(colour, '#1c1230', 0.7), headgear, headgearColour };
  const poses = sheet(STILLS.length + STRIDE_FRAMES, [-22, -43, 42, 45], (pen, index) =>
    paintAgent(pen, look, STILLS[index] ?? 'run', (TURN * (index - STILLS.length)) / STRIDE_FRAMES),
  );
  const stills = Object.fromEntries(STILLS.map((name, index) => [name, poses[index]])) as Record<Still, Art>;
  return { ...stills, stride: poses.slice(STILLS.length) };
}

function paintAgent(pen: Pen, look: Look, pose: Still | 'run', phase: number): void {
  const { colour, outline } = look;
  const shade = mix(colour, '#5a1f3a', 0.24);
  const limb = (fill: string, x: number, y: number, long: number, wide: number, tilt: number): void => {
    oval(pen, outline, x, y, long + 1.1, wide + 1.1, tilt);
    oval(pen, fill, x, y, long, wide, tilt);
  };
  const foot = (side: number): void => {
    const [x, y, tilt] = footAt(pose, phase, side);
    limb(side > 0 ? mix(colour, '#ffffff', 0.75) : mix(shade, '#ffffff', 0.45), x, y, 3.9, 1.9, tilt);
  };

  foot(-1);
  pen.save();
  if (pose === 'run') pen.translate(0, -1.2 - 1.2 * Math.cos(2 * phase));
  if (pose === 'cheer') limb(shade, 12.5, -20, 4.2, 1.9, -1);
  const sway = pose === 'run' ? Math.sin(2 * phase) : pose === 'rise' ? -1.6 : pose === 'fall' ? 1.6 : 0;
  paintHeadgear(pen, look, sway);
  shape(pen, shade, BODY, outline, 2.6);
  pen.save();
  pen.clip(new Path2D(BODY));
  oval(pen, colour, 1.5, -18, 12, 11.8);
  oval(pen, mix(colour, '#ffffff', 0.55), -4.5, -22.5, 3, 1.5, -0.7);
  pen.restore();
  paintFace(pen, look, pose);
  if (pose === 'cheer' || pose === 'fall' || pose === 'afloat') limb(colour, -11.5, -18, 4.2, 1.9, 0.9);
  else limb(colour, -6.5 - (pose === 'run' ? 2.2 * Math.cos(phase) : 0), -10, 3, 1.8, 1.9);
  pen.restore();
  foot(1);
  if (pose !== 'afloat') return;
  line(pen, outline, 7.6, 'M-13.5 -8 Q0 -4 13.5 -8');
  line(pen, '#ffffff', 5.4, 'M-13.5 -8 Q0 -4 13.5 -8');
  for (const x of [-8, 5]) shape(pen, COLOURS.hole, `M${x} -9.3 h3.6 v5.4 h-3.6Z`);
}

/** The x, y and tilt of the near foot (`side` 1) or the far one (-1). */
function footAt(pose: Still | 'run', phase: number, side: number): [number, number, number] {
  if (pose === 'run') {
    const [reach, lift] = [side * Math.cos(phase), Math.max(0, -side * Math.sin(phase))];
    return [7.5 * reach, -3 - 3.6 * lift - Math.abs(reach), -0.55 * reach];
  }
  if (pose === 'rise') return [-2 - 4 * side, -3.4, 0.8];
  if (pose === 'fall' || pose === 'cheer') return [-6.5 * side, -3.6, 0.45 * side];
  if (pose === 'dazed' || pose === 'asleep') return [7 - 5 * side, -4, -0.9];
  return [1 - 4.5 * side, -3, 0];
}

function paintFace(pen: Pen, { headgear, colour }: Look, pose: Still | 'run'): void {
  oval(pen, mix(colour, '#ff4f6e', 0.5), -2.6, -11.8, 2.2, 1.3);
  for (const [eye, x] of [0.4, 7.2].entries()) {
    if (pose === 'cheer') line(pen, PUPIL, 1.5, `M${x - 2.2} -16 q2.2 -4 4.4 0`);
    else if (pose === 'asleep' || pose === 'blink') line(pen, PUPIL, 1.4, `M${x - 2.2} -16.5 q2.2 2.4 4.4 0`);
    else if (pose === 'dazed') line(pen, PUPIL, 1.4, `M${x - 1.9} -19 l3.8 3.8 m0 -3.8 l-3.8 3.8`);
    else {
      const isOdd = headgear === 'antenna' && eye === 0;
      const gaze = isOdd ? -1.6 : pose === 'rise' ? -1.2 : pose === 'fall' ? 1.3 : 0;
      oval(pen, '#ffffff', x, -17.4, isOdd ? 4 : 3.2, isOdd ? 4.7 : 4);
      oval(
        pen,
        PUPIL,
        x + (isOdd ? -1 : 0.9),
        -17.2 + gaze,
        pose === 'afloat' ? 1.2 : 1.8,
        pose === 'afloat' ? 1.3 : 2.4,
      );
      if (pose !== 'afloat') oval(pen, '#ffffff', x + (isOdd ? -0.4 : 1.5), -18.2 + gaze, 0.7);
    }
  }
  if (pose === 'cheer') shape(pen, PUPIL, 'M0.8 -12.4 h6.6 a3.3 3.8 0 0 1 -6.6 0Z');
  else if (pose === 'fall' || pose === 'asleep' || pose === 'afloat') oval(pen, PUPIL, 4.4, -10.6, 1.4, 1.7);
  else if (pose === 'dazed') line(pen, PUPIL, 1.1, 'M1 -10.5 q1.5 -1.8 3 0 t3 0');
  else line(pen, PUPIL, 1.2, 'M2.2 -11.2 q2.2 2 4.4 0');
}

function paintHeadgear(pen: Pen, { headgear, headgearColour: colour, outline }: Look, sway: number): void {
  if (headgear === 'crown') {
    const lift = -Math.max(sway, 0);
    shape(pen, '#ffe9a0', `M-6 ${lift - 25} l-1.6 -9 4.2 3 2.6 -5 3 4.6 4 -3.4 -0.6 9.4Z`, outline, 2.2);
  } else if (headgear === 'quills') {
    shape(
      pen,
      colour,
      `M4 -26 L-13 ${-32 - sway} -9 -24.5 -20 ${-23 - sway} -12 -18 -19 ${-12 - sway} -8 -9Z`,
      outline,
    );
  } else if (headgear === 'ears') {
    for (const [x, tilt] of [
      [3, 0.12],
      [-5, -0.25],
    ]) {
      const lean = tilt - 0.12 * Math.abs(sway);
      oval(pen, outline, x + 8 * lean, -32, 4, 9, lean);
      oval(pen, colour, x + 8 * lean, -32, 2.8, 7.8, lean);
      oval(pen, '#fff8e0', x + 8 * lean, -32, 1.1, 5, lean);
    }
  } else if (headgear === 'ponytail') {
    const tip = -13 - 2.5 * sway;
    shape(pen, colour, `M-5 -27 C-13 -39 -23 -29 -19.5 ${tip} C-16 ${tip - 2} -13 -20 -8 -22Z`, outline);
    shape(pen, '#ffe27a', 'M-5.5 -28 l-4.5 -5.5 -2.5 6Z M-5.5 -28 l2.5 -7 4.5 4.5Z', outline, 2);
    oval(pen, '#ffe27a', -5.5, -28, 1.9);
  } else if (headgear === 'antenna') {
    line(pen, outline, 1.5, `M0 -26 l-3 -2.5 5 -2.5 ${-4 + sway} -3`);
    oval(pen, outline, -2 + 1.5 * sway, -37, 4);
    oval(pen, colour, -2 + 1.5 * sway, -37, 2.9);
  }
}
