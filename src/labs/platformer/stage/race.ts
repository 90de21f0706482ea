/** Several named runners on one level: their tags, their standings, and whom the camera follows. */
import { clamp } from '../../../core/maths';
import { individualName } from '../../../core/training/individual';
import { decimal } from '../../../core/words';
import { type Camera, toScreen } from '../../../render/canvas/camera';
import type { Shot } from '../../../render/canvas/shot';
import { drawPanel, drawText, SMALL, textWidth } from '../../../render/canvas/text';
import type { Figure } from '../../../render/figures/agent-art';
import { feetAt, lastFrame, sinceEnd, type Track } from '../../../render/figures/track';
import { SMALL_BADGES } from '../../../render/overlays/badges';
import type { Minimap } from '../../../render/overlays/minimap';
import { drawTags } from '../../../render/overlays/tags';
import { rivalColour } from '../../../render/palette';
import type { Cast, Rival } from '../../../workers/analysis';
import type { PlatformerScene, PlatformerTypes } from '../model/types';
import { rivalFigure } from './cast';
import { iconOf, NARROW } from './signs';

export interface Racer {
  readonly label: string;
  readonly colour: string;
  readonly figure: Figure;
  readonly track: Track;
  /** Shown once the track has ended. */
  readonly score?: number;
}

/** Frames for which the camera stays on the champion's end, and then takes to reach whoever runs longest. */
const LINGER = 30;
const GLIDE = 30;
/** From the feet to above the headgear, in the world's units. */
export const TAG_RISE = 42;

// All in CSS pixels.
const MARGIN = 8;
const ROW = 20;

export function racersOf(rivals: readonly Rival<PlatformerTypes>[]): Racer[] {
  return rivals.map(({ label, scene }, index) => {
    const colour = rivalColour(index);
    return { label, colour, figure: rivalFigure(colour), track: scene, score: scene.champion.score };
  });
}

/** An agent that was asked for by name, such as an ancestor, need never have been a champion. */
export function leadLabel({ champion, generation }: PlatformerScene, cast?: Cast<PlatformerTypes>): string {
  return cast?.champion?.id === champion.id ? `Agent ${individualName(champion.id)}` : `Champion (gen ${generation})`;
}

/** The camera on `champion`, and after its end on the rival that runs longest. */
export function followRace(
  champion: Track,
  rivals: readonly Racer[],
  time: number,
  follow: (track: Track) => Camera,
): Camera {
  const from = follow(champion);
  const last = rivals.reduce((a, { track }) => (lastFrame(track) > lastFrame(a) ? track : a), champion);
  const share = clamp((sinceEnd(champion, time) - LINGER) / GLIDE, 0, 1);
  if (share === 0 || lastFrame(last) <= lastFrame(champion) + LINGER) return from;
  const to = follow(last);
  const eased = share * share * (3 - 2 * share);
  const blend = (key: 'x' | 'y' | 'lift'): number => to[key] + (from[key] - to[key]) * (1 - eased);
  return { ...to, x: blend('x'), y: blend('y'), lift: blend('lift') };
}

/** Draws the dots on the minimap, the standings and the tags. `reserved` is the width to leave free at the top right. */
export function drawRace(shot: Shot, minimap: Minimap, racers: readonly Racer[], reserved: number): void {
  const { overlay, camera, terrain, size, time } = shot;
  for (const { track, colour } of racers.toReversed()) minimap.dot(shot, feetAt(track, time), colour, 3.4, true);
  const ceiling = drawStandings(shot, racers, reserved) + 3;
  const tags = racers.flatMap(({ label, colour, track }) => {
    const { x, y } = feetAt(track, time);
    const at = toScreen(camera, { x, y: Math.min(y, terrain.sea) - TAG_RISE });
    const isLeftBehind = sinceEnd(track, time) >= 0 && (at.x < 0 || at.x > size.width);
    return isLeftBehind ? [] : [{ text: label, colour, at, foot: at.y + TAG_RISE * camera.zoom }];
  });
  drawTags(overlay, size, tags, ceiling);
}

/** Each has room for its ending from the start, so nothing shifts. Returns the y of the panel's lower edge. */
function drawStandings({ overlay, theme, size, time }: Shot, racers: readonly Racer[], reserved: number): number {
  const hasScores = size.width >= NARROW && racers.some(({ score }) => score !== undefined);
  const scoreWidth = !hasScores ? 0 : textWidth(SMALL, '000.0') + 3;
  let [x, row, widest] = [0, 0, 0];
  const entries = racers.map((racer) => {
    const width = 40 + textWidth(SMALL, racer.label) + scoreWidth;
    if (x > 0 && x + width > size.width - 2 * MARGIN - 8 - reserved) [x, row] = [0, row + 1];
    const entry = { racer, left: MARGIN + 4 + x, middle: MARGIN + 4 + (row + 0.5) * ROW };
    x += width;
    widest = Math.max(widest, x);
    return entry;
  });
  const height = (row + 1) * ROW + 8;
  drawPanel(overlay, theme.panel, MARGIN, MARGIN, widest + 8, height);
  for (const { racer, left, middle } of entries) {
    const { label, figure, track, score } = racer;
    overlay.put(iconOf(figure), overlay.snap(left + 11), overlay.snap(middle + 9));
    drawText(overlay, SMALL, label, left + 21, middle, theme.ink);
    const after = left + 21 + textWidth(SMALL, label);
    if (track.ending && sinceEnd(track, time) >= 0) {
      overlay.put(SMALL_BADGES[track.ending], overlay.snap(after + 10), overlay.snap(middle));
      if (hasScores)
        drawText(overlay, SMALL, score == null ? '' : decimal(score, 1), after + 19, middle, theme.faintInk);
    }
  }
  return MARGIN + height;
}
