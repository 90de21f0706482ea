/** The rest of the generation. Many go exactly the same way, so those in one place are drawn once, with their number. */
import { TILE } from '../../../core/platform/constants';
import { ENDINGS } from '../../../core/platform/engine';
import type { Vec2 } from '../../../core/vec2';
import { sees, toScreen } from '../../../render/canvas/camera';
import type { Shot } from '../../../render/canvas/shot';
import { BOLD, drawText, textWidth } from '../../../render/canvas/text';
import { drawSplash } from '../../../render/figures/particles';
import { drawFigure, restingPlace } from '../../../render/figures/runner';
import { feetAt, lastFrame, sinceEnd, splashFrame } from '../../../render/figures/track';
import { SMALL_BADGES } from '../../../render/overlays/badges';
import type { Minimap } from '../../../render/overlays/minimap';
import { COLOURS } from '../../../render/palette';
import { swell } from '../../../render/scenery/sea';
import type { Terrain } from '../../../render/scenery/terrain';
import { ARCHETYPES } from '../model/agent/founders';
import type { Ghost } from '../model/types';
import { ghostFigure } from './cast';

/** Frames in which a ghost fades after its end. */
const FADE = 16;
/** Ghosts of a kind within a square of this many pixels count as being in one place. */
const SAME_PLACE = 4;
const LEAST_NUMBERED = 5;

/** One mark stands for all the ghosts that ended the same way on the same tile. */
interface Mark extends Vec2 {
  readonly ending: Ghost['ending'];
  /** The last frame of each, in order. */
  readonly frames: number[];
}

/** A scene's ghosts, with what does not change while it plays. */
export interface Crowd {
  readonly ghosts: readonly Ghost[];
  readonly marks: readonly Mark[];
}

export function crowdOf(ghosts: readonly Ghost[], terrain: Terrain): Crowd {
  const marks = new Map<number, Mark>();
  for (const ghost of ghosts.toSorted((a, b) => lastFrame(a) - lastFrame(b))) {
    const place = restingPlace(terrain, ghost);
    const key = placeKey(place, TILE, ENDINGS.indexOf(ghost.ending));
    const mark = marks.get(key) ?? { ...place, ending: ghost.ending, frames: [] };
    mark.frames.push(lastFrame(ghost));
    marks.set(key, mark);
  }
  return { ghosts, marks: [...marks.values()] };
}

export function drawGhosts(shot: Shot, { ghosts }: Crowd): void {
  const { world, overlay, camera, terrain, theme, time } = shot;
  const stacks = new Map<number, { ghost: Ghost; feet: Vec2; count: number }>();
  const splashes = new Set<number>();
  for (const ghost of ghosts) {
    if (sinceEnd(ghost, time) > 2 * FADE) continue;
    const feet = feetAt(ghost, time);
    if (!sees(camera, feet.x, Math.min(feet.y, terrain.sea), 2 * TILE)) continue;
    const splash = feet.y > terrain.sea ? splashFrame(ghost, terrain.sea) : null;
    if (splash !== null && !splashes.has(splash)) {
      splashes.add(splash);
      drawSplash(shot, feetAt(ghost, splash).x, time - splash, 0.4);
    }
    if (sinceEnd(ghost, time) >= FADE || feet.y > terrain.sea + 2 * TILE) continue;
    const key = placeKey(feet, SAME_PLACE, ghost.archetype ? ARCHETYPES.indexOf(ghost.archetype) : 0);
    const stack = stacks.get(key);
    if (stack) stack.count++;
    else stacks.set(key, { ghost, feet, count: 1 });
  }

  for (const { ghost, count } of stacks.values()) {
    const figure = ghostFigure(ghost.archetype);
    const alpha = Math.min(0.8, (ghost.archetype ? 0.56 : 0.42) + 0.06 * Math.log2(count));
    const age = sinceEnd(ghost, time);
    if (age <= 0) drawFigure(shot, figure, ghost, alpha);
    else {
      const { x, y } = feetAt(ghost, time);
      const art = ghost.ending === 'goal' ? figure.cheer : ghost.ending === 'timeout' ? figure.asleep : figure.dazed;
      world.put(art, x, y - age, { alpha: alpha * (1 - age / FADE) });
    }
  }

  // Where numbers would collide, the larger crowd keeps its own.
  const numbered: Vec2[] = [];
  for (const { ghost, feet, count } of [...stacks.values()].sort((a, b) => b.count - a.count)) {
    if (count < LEAST_NUMBERED) break;
    const at = toScreen(camera, { x: feet.x, y: feet.y - 52 });
    if (sinceEnd(ghost, time) > 0 || numbered.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 38)) continue;
    numbered.push(at);
    const text = `×${count}`;
    drawText(overlay, BOLD, text, at.x - textWidth(BOLD, text) / 2, at.y - 7, theme.ink);
  }
}

/** Draw them after the sea, on which some float. */
export function drawMarks({ world, camera, terrain, time }: Shot, { marks }: Crowd): void {
  for (const { x, y, ending, frames } of marks) {
    if (frames[0] > time || !sees(camera, x, y, TILE)) continue;
    const count = frames.findLastIndex((frame) => frame <= time) + 1;
    const scale = Math.min(1, (time - frames[0]) / 8) * Math.min(1.3, 0.85 + 0.08 * Math.log2(count));
    world.put(SMALL_BADGES[ending], x, y === terrain.sea ? y - 1 + swell(x, time) : y + 9, { scale });
  }
}

export function mapGhosts(shot: Shot, minimap: Minimap, { ghosts, marks }: Crowd): void {
  for (const mark of marks) if (mark.frames[0] <= shot.time) minimap.dot(shot, mark, COLOURS[mark.ending], 1.8);
  const drawn = new Set<number>();
  for (const ghost of ghosts) {
    if (sinceEnd(ghost, shot.time) >= 0) continue;
    const feet = feetAt(ghost, shot.time);
    const key = placeKey(feet, TILE / 2, ghost.archetype ? ARCHETYPES.indexOf(ghost.archetype) : 0);
    if (!drawn.has(key)) minimap.dot(shot, feet, COLOURS[ghost.archetype ?? 'ghost'], 2);
    drawn.add(key);
  }
}

/** The same number for points of one `kind`, from 0 to 3, in the same square of a grid. */
function placeKey({ x, y }: Vec2, square: number, kind: number): number {
  return (Math.floor(x / square) * 1024 + Math.floor(y / square)) * 4 + kind;
}
