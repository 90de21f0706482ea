/** The words on the stage: who is who, how far each has come, and how it ended. On the canvas, so clips have them. */
import { progressOf } from '../../../core/formula/progress';
import { clamp } from '../../../core/maths';
import type { NodeId } from '../../../core/neural/blueprint';
import type { Vec2 } from '../../../core/vec2';
import { toScreen } from '../../../render/canvas/camera';
import { drawPanel, drawText, font, SMALL, textWidth } from '../../../render/canvas/text';
import { LARGE_BADGES, SMALL_BADGES } from '../../../render/overlays/badges';
import { BANNER_HEIGHT, drawBanner } from '../../../render/overlays/banner';
import { drawTags } from '../../../render/overlays/tags';
import { decodeBody } from '../model/body/code';
import { nodeName, partOfNode } from '../model/brain';
import type { Film } from '../model/recording';
import { muscleEnds, type Pose, PULL, PUSH } from './figure';
import { drawBall, drawRod, SPINDLE } from './flesh';
import { place, surfaceAt, type Take } from './framing';
import { probesOf } from './probes';
import { outlineAt, scoreAt } from './reel';
import { metres, verdict } from './words';

interface Entrant {
  readonly colour: string;
  readonly film: Film;
}

interface Racer extends Entrant {
  readonly label: string;
}

// All in CSS pixels.
const MARGIN = 8;
const CHIP = 28;
const ROW = 19;
/** What the rail takes at the bottom. */
export const RAIL_ROOM = 22;
/** Below this width the legend leaves out the ghosts. */
const NARROW = 520;
/** Below this the score goes without its name, which leaves the legend room. */
const TIGHT = 360;
const WIDE = 700;
const LARGE = font(16, 700);
const LIGHT = '#fff36b';

/** `colours` are those of the ghosts that are shown. */
export function drawLegend({ overlay, theme, size }: Take, colours: readonly string[], bySpecies: boolean): void {
  const y = MARGIN + CHIP / 2;
  const muscles = [
    ['Pull', PULL, 0.9],
    ['Push', PUSH, 0.45],
  ] as const;
  const dots = size.width < NARROW ? [] : colours;
  const rest = bySpecies ? 'The rest, by species' : 'The rest';
  const widths = muscles.map(([name]) => 38 + textWidth(SMALL, name));
  const restWidth = dots.length > 0 ? 8 * dots.length + 16 + textWidth(SMALL, rest) : 0;
  drawPanel(overlay, theme.panel, MARGIN, MARGIN, widths[0] + widths[1] + restWidth + 10, CHIP);
  let x = MARGIN + 9;
  for (const [index, [name, tint, scale]] of muscles.entries()) {
    overlay.put(SPINDLE, x, y, { scale, scaleX: 0.38, tint });
    drawText(overlay, SMALL, name, x + 28, y, theme.ink);
    x += widths[index];
  }
  for (const [index, tint] of dots.entries()) drawBall(overlay, { x: x + 5 + 8 * index, y }, 4.5, tint);
  if (dots.length > 0) drawText(overlay, SMALL, rest, x + 8 * dots.length + 7, y, theme.ink);
}

/** The score so far, with room for the widest that it will be. */
export function drawScore({ overlay, theme, size, time, task }: Take, film: Film): void {
  const name = size.width < TIGHT ? '' : task === 'jump' ? 'Hops' : 'Distance';
  const text = metres(scoreAt(film, time));
  const width = textWidth(SMALL, name) + textWidth(LARGE, metres(-Math.abs(progressOf(film)) - 1)) + (name ? 28 : 16);
  const [right, y] = [size.width - MARGIN, MARGIN + CHIP / 2];
  drawPanel(overlay, theme.panel, right - width, MARGIN, width, CHIP);
  drawText(overlay, SMALL, name, right - width + 10, y, theme.faintInk);
  drawText(overlay, LARGE, text, right - 10 - textWidth(LARGE, text), y, theme.ink);
}

/** Everyone's score on one line along the bottom, so that those out of view are still seen. */
export function drawRail(take: Take, racers: readonly Entrant[], ghosts: readonly Entrant[]): void {
  const { overlay, theme, size, time, metre } = take;
  const finals = [...racers, ...ghosts].map(({ film }) => progressOf(film));
  const low = Math.min(0, ...finals);
  const span = Math.max(Math.max(0, ...finals) - low, 100 / metre);
  const width = Math.min(size.width - 2 * MARGIN, 420);
  const [left, y] = [(size.width - width) / 2, size.height - 12];
  const at = (score: number) => ({ x: left + 12 + (width - 24) * clamp((score - low) / span, 0, 1), y });
  drawPanel(overlay, theme.panel, left, y - 8, width, 16);
  overlay.box(theme.faintInk, left + 12, y - 0.5, width - 24, 1, 0.45);
  overlay.box(theme.faintInk, at(0).x, y - 4, 1, 8);
  overlay.box(racers[0].colour, at(progressOf(racers[0].film)).x - 1, y - 5, 2, 10);
  for (const { film, colour } of ghosts) drawBall(overlay, at(scoreAt(film, time)), 3, colour, 0.8);
  for (const { film, colour } of racers.toReversed()) {
    drawBall(overlay, at(scoreAt(film, time)), 6, theme.ink);
    drawBall(overlay, at(scoreAt(film, time)), 4.5, colour);
  }
}

/** At the bottom, where it hides no part of the creature. */
export function drawEnding(take: Take, film: Film): void {
  const banner = { ...verdict(take.task, film), badge: LARGE_BADGES[badgeOf(film)] };
  drawBanner(take, banner, take.size.height - BANNER_HEIGHT - 11, take.time - film.frames);
}

/** Gives the lower right corner of its panel. */
function drawStandings({ overlay, theme, time }: Take, racers: readonly Racer[]): Vec2 {
  const names = Math.max(...racers.map(({ label }) => textWidth(SMALL, label)));
  const right = MARGIN + 30 + names + textWidth(SMALL, '−00.00 m');
  const [width, height] = [right + 14, ROW * racers.length + 8];
  drawPanel(overlay, theme.panel, MARGIN, MARGIN, width, height);
  for (const [row, { label, colour, film }] of racers.entries()) {
    const y = MARGIN + 4 + (row + 0.5) * ROW;
    const score = metres(scoreAt(film, time));
    drawBall(overlay, { x: MARGIN + 13, y }, 5, colour);
    drawText(overlay, SMALL, label, MARGIN + 23, y, theme.ink);
    drawText(overlay, SMALL, score, right - textWidth(SMALL, score), y, theme.faintInk);
    if (time >= film.frames) overlay.put(SMALL_BADGES[badgeOf(film)], overlay.snap(right + 11), overlay.snap(y));
  }
  return { x: MARGIN + width, y: MARGIN + height };
}

/** A name over each racer, and the standings where they would hide nobody. */
export function drawRace(take: Take, racers: readonly Racer[]): void {
  const { overlay, size, camera, time } = take;
  const corner = size.width >= WIDE ? drawStandings(take, racers) : null;
  const tags = racers.map(({ label, colour, film }) => {
    const { x, top } = outlineAt(film, time);
    const above = place(take, { x, y: top });
    const at = toScreen(camera, { x: above.x, y: above.y - 22 });
    const ceiling = corner && at.x - textWidth(SMALL, label) / 2 - MARGIN < corner.x ? corner.y + 3 : undefined;
    return { text: label, colour, at, foot: at.y + 30, ceiling };
  });
  drawTags(overlay, size, tags, MARGIN);
}

/** Rings the joint, muscle or probe that a node of the brain belongs to, and names it. */
export function drawHighlight(take: Take, pose: Pose, node: NodeId, drawn: string): void {
  const { world, overlay, camera, size, theme } = take;
  const { body } = pose.recording;
  const part = partOfNode(node);
  const isMuscle = part?.role === 'muscle';
  const index = (isMuscle ? body.muscles : body.joints).findIndex(({ id }) => id === part?.id);
  const spot = probesOf(take, pose.recording).find((probe) => probe.node === node)?.to ?? pose.points[index];
  if (index < 0 && !spot) return;
  const [a, b] = isMuscle ? muscleEnds(pose, index) : [spot, spot];
  const radius = isMuscle ? 4 : (pose.radii[index] ?? 3) + 3;
  if (part?.role === 'height' && take.task !== 'swim')
    drawRod(world, a, { x: a.x, y: surfaceAt(take, a.x) }, 1, 1, theme.ink);
  for (const [tint, grow, alpha] of [
    [LIGHT, 8, 0.35],
    ['#1c1230', 2, 0.8],
    [LIGHT, 0, 0.9],
  ] as const) {
    drawRod(world, a, b, radius + grow, radius + grow, tint, alpha);
    for (const end of isMuscle ? [a, b] : [a]) drawBall(world, end, radius + grow, tint, alpha);
  }
  const at = toScreen(camera, { x: (a.x + b.x) / 2, y: Math.min(a.y, b.y) - radius - 10 });
  drawTags(overlay, size, [{ text: nodeName(decodeBody(drawn), node), colour: LIGHT, at, foot: at.y + 40 }], MARGIN);
}

/** A head that is down gets the sign of a fall too. */
export function badgeOf({ ending }: Film): 'hole' | 'timeout' {
  return ending === 'timeout' ? 'timeout' : 'hole';
}
