/** The words on the stage: who is who, how far the champion is, and how it ended. On the canvas, so clips have them. */
import { TILE } from '../../../core/platform/constants';
import type { Ending } from '../../../core/platform/engine';
import type { World } from '../../../core/platform/world';
import { plural } from '../../../core/words';
import { type Art, cached, shrunk } from '../../../render/canvas/art';
import type { Shot } from '../../../render/canvas/shot';
import { drawPanel, drawText, SMALL, textWidth } from '../../../render/canvas/text';
import type { Figure } from '../../../render/figures/agent-art';
import { LARGE_BADGES } from '../../../render/overlays/badges';
import { drawBanner } from '../../../render/overlays/banner';
import { ARCHETYPES, type Archetype } from '../model/agent/founders';
import type { PlatformerScene } from '../model/types';
import { championFigure, ghostFigure } from './cast';

const ENDING_WORDS: Record<Ending, string> = {
  hole: 'Fell into a hole',
  enemy: 'Bumped by an enemy',
  timeout: 'Out of time',
  goal: 'Reached the goal!',
};

/** An attempt that times out before its level's time is up has run out of patience. */
export function endingWords(ending: Ending, frames: number, { maxFrames }: World): string {
  return ending === 'timeout' && frames < maxFrames ? 'Gave up' : ENDING_WORDS[ending];
}

const ARCHETYPE_WORDS: Record<Archetype, string> = { rusher: 'Rusher', jumper: 'Jumper', erratic: 'Erratic' };

// All in CSS pixels.
const MARGIN = 8;
const CHIP_HEIGHT = 28;
/** Below this width a long legend and the distance do not both fit. */
export const NARROW = 520;
const TIGHT = 380;
/** Below this the distance would cover the name of the rest. */
const TIGHTEST = 335;

export function drawLegend({ overlay, theme, size }: Shot, scene: PlatformerScene, showGhosts: boolean): void {
  const entries: [Figure, string][] = [[championFigure(scene.archetype), 'Champion']];
  if (showGhosts && scene.ghosts.length > 0) {
    if (hasFounders(scene)) for (const kind of ARCHETYPES) entries.push([ghostFigure(kind), ARCHETYPE_WORDS[kind]]);
    else if (size.width >= TIGHTEST) entries.push([ghostFigure(null), 'The rest']);
  }
  // The champion is known by its crown, where the kinds of founder need all the room.
  if (entries.length > 2 && size.width < TIGHT) entries.shift();
  const widths = entries.map(([, name]) => 30 + textWidth(SMALL, name));
  const total = widths.reduce((sum, width) => sum + width, 8);
  drawPanel(overlay, theme.panel, MARGIN, MARGIN, total, CHIP_HEIGHT);
  let x = MARGIN + 6;
  for (const [index, [figure, name]] of entries.entries()) {
    overlay.put(iconOf(figure), overlay.snap(x + 11), overlay.snap(MARGIN + 24));
    drawText(overlay, SMALL, name, x + 22, MARGIN + CHIP_HEIGHT / 2, theme.ink);
    x += widths[index];
  }
}

/** `furthest` is an x. Touching the goal counts as the whole way. */
export function tilesCovered({ goal }: World, furthest: number, ending: Ending | null): number {
  return (ending === 'goal' ? goal.x : Math.min(furthest, goal.x)) / TILE;
}

/** `tiles` is the furthest that the runner has been, and `goal` is where the goal is. Returns the width that it takes. */
export function drawDistance({ overlay, theme, size }: Shot, tiles: number, goal: number): number {
  const [done, rest] = [String(Math.floor(tiles)), ` / ${plural(goal, 'tile')}`];
  const restWidth = textWidth(SMALL, rest);
  const width = textWidth(SMALL, String(goal)) + restWidth + 20;
  const [right, y] = [size.width - MARGIN, MARGIN + CHIP_HEIGHT / 2];
  drawPanel(overlay, theme.panel, right - width, MARGIN, width, CHIP_HEIGHT);
  drawText(overlay, SMALL, done, right - 10 - restWidth - textWidth(SMALL, done), y, theme.ink);
  drawText(overlay, SMALL, rest, right - 10 - restWidth, y, theme.faintInk);
  return width + MARGIN;
}

/** `age` is the frames since the end. */
export function drawCaption(shot: Shot, ending: Ending, title: string, detail: string, age: number): void {
  const top = Math.max(2 * MARGIN + CHIP_HEIGHT, 0.13 * shot.size.height);
  drawBanner(shot, { badge: LARGE_BADGES[ending], title, detail }, top, age);
}

export function hasFounders(scene: PlatformerScene): boolean {
  return scene.ghosts.some((ghost) => ghost.archetype !== null);
}

export const iconOf = cached((figure: Figure): Art => shrunk(figure.stand, 0.5));
