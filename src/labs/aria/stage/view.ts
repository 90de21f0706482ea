import { clamp } from '../../../core/maths';
import type { Vec2 } from '../../../core/vec2';
import { decimal, plural } from '../../../core/words';
import { followTrack, toScreen } from '../../../render/canvas/camera';
import type { Host } from '../../../render/canvas/host';
import { beginShot } from '../../../render/canvas/shot';
import { drawEnemies } from '../../../render/figures/enemies';
import { drawFigure, drawRunner } from '../../../render/figures/runner';
import { feetAt } from '../../../render/figures/track';
import { LARGE_BADGES } from '../../../render/overlays/badges';
import { drawBanner } from '../../../render/overlays/banner';
import { Minimap, minimapFooter } from '../../../render/overlays/minimap';
import { drawTags } from '../../../render/overlays/tags';
import { COLOURS } from '../../../render/palette';
import { drawBackdrop } from '../../../render/scenery/backdrop';
import { drawLandmarks } from '../../../render/scenery/landmarks';
import { drawSea } from '../../../render/scenery/sea';
import { type Terrain, terrainOf } from '../../../render/scenery/terrain';
import { drawTiles } from '../../../render/scenery/tiles';
import { THEMES, type ThemeName } from '../../../render/theme';
import { FRAMES_PER_SECOND } from '../../../store/playhead';
import { LEARNER_COLOURS } from '../colours';
import { memoryAfter } from '../model/attempt';
import { type Memory, NO_MEMORY } from '../model/learners';
import { playable } from '../model/level';
import { lessonOf, pupilOf } from '../model/run';
import type { Take } from '../progress';
import { drawMemory, drawStatus, drawTrails, drawZones } from './marks';
import type { Rival } from './rivals';
import { CHIPS_BOTTOM, drawCast, drawPoints, drawTimer, ENDING_WORDS, FIGURES } from './signs';

/** What can be hidden. */
export interface Layers {
  readonly memory: boolean;
  readonly trails: boolean;
  readonly checkpoints: boolean;
  readonly rivals: boolean;
}

interface ViewOptions {
  readonly theme: ThemeName;
  readonly layers: Layers;
  readonly rivals: readonly Rival[];
  /** Attempts pass too fast for their endings to be read. */
  readonly isRushing: boolean;
}

/** How far above her feet the top of her head is. */
const HEIGHT = 40;
/** A lower stage, in CSS pixels, has no room above her for both her bubble and the banner. */
const LOW_STAGE = 280;

/** Draws an attempt on a host. The picture depends only on the arguments and the size. */
export class AriaView {
  private readonly host: Host;
  private readonly minimap = new Minimap();
  private terrain: Terrain | undefined;
  private known: { take: Take | null; moves: number; memory: Memory } = { take: null, moves: 0, memory: NO_MEMORY };

  constructor(host: Host) {
    this.host = host;
  }

  /** `time` is in frames, with a fraction. Returns where the top of her head is, in CSS pixels. */
  draw(take: Take, time: number, { theme, layers, rivals, isRushing }: ViewOptions): Vec2 {
    const { host, minimap } = this;
    const { run, attempt, trails, trap } = take;
    const { learner, level } = pupilOf(run);
    const played = playable(level);
    if (this.known.take !== take) this.terrain = terrainOf(level.layout, this.terrain);
    const terrain = this.terrain as Terrain;
    const ended = attempt.moves.filter(({ to }) => to <= time);
    if (this.known.take !== take || this.known.moves !== ended.length) {
      const memory = memoryAfter(learner, lessonOf(run).memory, attempt, ended.length);
      this.known = { take, moves: ended.length, memory };
    }
    const camera = followTrack(terrain, attempt, time, host.size, minimapFooter(host.size));
    const shot = beginShot(host, camera, terrain, THEMES[theme], time);
    const age = time - attempt.frames;

    drawBackdrop(shot);
    drawLandmarks(shot, played);
    drawTiles(shot);
    if (layers.checkpoints) drawZones(shot, level.zones);
    if (layers.trails) drawTrails(shot, trails, LEARNER_COLOURS[learner]);
    const move = attempt.moves.findLast(({ from }) => from < time);
    if (layers.memory) drawMemory(shot, this.known.memory);
    if (layers.memory && move && age < 0) drawStatus(shot, move.status, shot.theme.ink);
    const trapped = trap && toScreen(camera, drawStatus(shot, trap.status, COLOURS.enemy));
    drawEnemies(shot, played.enemies);
    for (const rival of rivals) {
      const fading = clamp(1 - (time - rival.attempt.frames) / 20, 0, 1);
      drawFigure(shot, FIGURES[rival.learner], rival.attempt, 0.55 * fading);
    }
    drawRunner(shot, FIGURES[learner], attempt);
    if (learner === 'aria' && layers.memory && !isRushing) drawPoints(shot, ended);
    drawSea(shot);

    const feet = feetAt(attempt, time);
    minimap.draw(shot, played.world.goal);
    for (const rival of rivals) minimap.dot(shot, feetAt(rival.attempt, time), LEARNER_COLOURS[rival.learner], 2.4);
    minimap.dot(shot, feet, LEARNER_COLOURS[learner], 3.4, true);
    if (trapped) {
      const at = { x: trapped.x, y: trapped.y + 50 * camera.zoom };
      drawTags(host.overlay, host.size, [{ text: 'Trap', colour: '#ffb3a8', at, foot: at.y }], CHIPS_BOTTOM);
    }
    drawCast(shot, [learner, ...rivals.map((rival) => rival.learner)]);
    drawTimer(shot, Math.min(time, attempt.frames));
    if (age >= 0 && !isRushing) {
      const { ending, frames, moves } = attempt;
      const detail = `${plural(moves.length, 'move')} in ${decimal(frames / FRAMES_PER_SECOND, 1)} s`;
      const top = host.size.height < LOW_STAGE ? host.size.height : CHIPS_BOTTOM + 8;
      drawBanner(shot, { badge: LARGE_BADGES[ending], title: ENDING_WORDS[ending], detail }, top, age);
    }

    host.render();
    return toScreen(camera, { x: feet.x, y: Math.min(feet.y, terrain.sea) - HEIGHT });
  }
}
