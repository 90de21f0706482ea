import type { Result } from '../../../core/episode';
import { GROUND, TILE } from '../../../core/platform/constants';
import { decimal } from '../../../core/words';
import { followTrack } from '../../../render/canvas/camera';
import type { Host } from '../../../render/canvas/host';
import { beginShot } from '../../../render/canvas/shot';
import { drawEnemies } from '../../../render/figures/enemies';
import { drawRunner } from '../../../render/figures/runner';
import { feetAt, sinceEnd } from '../../../render/figures/track';
import { Minimap, minimapFooter } from '../../../render/overlays/minimap';
import { COLOURS } from '../../../render/palette';
import { drawBackdrop } from '../../../render/scenery/backdrop';
import { drawLandmarks } from '../../../render/scenery/landmarks';
import { drawSea } from '../../../render/scenery/sea';
import { type Terrain, terrainOf } from '../../../render/scenery/terrain';
import { drawTiles } from '../../../render/scenery/tiles';
import { THEMES, type ThemeName } from '../../../render/theme';
import { FRAMES_PER_SECOND } from '../../../store/playhead';
import type { Cast, Rival } from '../../../workers/analysis';
import { attempt } from '../model/agent/attempt';
import type { PlatformerScene, PlatformerTypes } from '../model/types';
import { championFigure } from './cast';
import { drawFooting } from './footing';
import { type Crowd, crowdOf, drawGhosts, drawMarks, mapGhosts } from './ghosts';
import { drawRace, followRace, leadLabel, type Racer, racersOf } from './race';
import { Recording } from './recording';
import { drawSenses } from './senses';
import { drawSight } from './sight';
import { drawCaption, drawDistance, drawLegend, endingWords, hasFounders, NARROW, tilesCovered } from './signs';

interface ViewOptions {
  readonly theme: ThemeName;
  readonly showGhosts: boolean;
  readonly showSensors: boolean;
  /** The index of a sensor to emphasise. */
  readonly highlight: number | null;
  readonly rivals: readonly Rival<PlatformerTypes>[];
  /** Who was asked for, during a visit. */
  readonly cast?: Cast<PlatformerTypes>;
}

/** What is worked out once for a scene. */
interface Staged {
  readonly scene: PlatformerScene;
  readonly terrain: Terrain;
  readonly champion: Recording;
  readonly crowd: Crowd;
}

/** Shown until the first scene arrives: a shore with nobody on it. */
const SHORE = terrainOf({ width: 100, height: 2, tiles: new Uint8Array(200).fill(GROUND) });

/** Draws a platformer scene on a host, on the page or off it. The picture depends only on the arguments and the size. */
export class PlatformerView {
  private readonly host: Host;
  private readonly minimap = new Minimap();
  private staged: Staged | null = null;

  constructor(host: Host) {
    this.host = host;
  }

  /** `time` is in frames, with a fraction. Returns the replay's own result once it has ended, and null before. */
  draw(scene: PlatformerScene, time: number, options: ViewOptions): Result | null {
    const { host, minimap } = this;
    const { showGhosts, showSensors, highlight } = options;
    const { terrain, champion, crowd } = this.stage(scene);
    const { moment, result } = champion.at(time);
    const { over, player, world, frame } = moment.game;
    const feet = feetAt(champion, time);
    const figure = championFigure(scene.archetype);
    const rivals = racersOf(options.rivals);
    const camera = followRace(champion, rivals, time, (track) =>
      followTrack(terrain, track, time, host.size, minimapFooter(host.size)),
    );
    const shot = beginShot(host, camera, terrain, THEMES[options.theme], time);

    drawBackdrop(shot);
    drawLandmarks(shot, scene.level);
    drawTiles(shot);
    if (showGhosts) drawGhosts(shot, crowd);
    drawEnemies(shot, scene.level.enemies);
    for (const rival of rivals.toReversed()) drawRunner(shot, rival.figure, rival.track);
    if (!over && feet.y < terrain.sea) {
      if (scene.settings.sensors === 'vision') {
        const looked = frame - (frame % scene.settings.decideEvery);
        const decided = { x: champion.path[2 * looked], y: champion.path[2 * looked + 1] };
        drawSight(shot, moment, { feet, decided }, showSensors, highlight);
      } else
        (scene.settings.sensors === 'footing' ? drawFooting : drawSenses)(shot, moment, feet, showSensors, highlight);
    }
    drawRunner(shot, figure, champion);
    drawSea(shot);
    if (showGhosts) drawMarks(shot, crowd);

    minimap.draw(shot, world.goal);
    if (showGhosts) mapGhosts(shot, minimap, crowd);
    const goal = world.goal.x / TILE;
    const tiles = tilesCovered(world, player.maxX, over);
    if (rivals.length > 0) {
      const label = leadLabel(scene, options.cast);
      const own: Racer = { label, colour: COLOURS.champion, figure, track: champion, score: scene.champion.score };
      drawRace(shot, minimap, [own, ...rivals], 0);
    } else {
      minimap.dot(shot, feet, COLOURS.champion, 3.4, true);
      drawLegend(shot, scene, showGhosts);
      if (host.size.width >= NARROW || !hasFounders(scene)) drawDistance(shot, tiles, goal);
      if (over && result)
        drawCaption(shot, over, endingWords(over, result.frames, world), describe(result), sinceEnd(champion, time));
    }

    host.render();
    return result;
  }

  /** The scenery alone, for when there is no scene yet. */
  drawEmpty(theme: ThemeName): void {
    const { host } = this;
    const camera = followTrack(SHORE, { path: [0, 0], ending: null }, 0, host.size, minimapFooter(host.size));
    const shot = beginShot(host, camera, SHORE, THEMES[theme], 0);
    drawBackdrop(shot);
    drawTiles(shot);
    drawSea(shot);
    host.render();
  }

  private stage(scene: PlatformerScene): Staged {
    if (this.staged?.scene === scene) return this.staged;
    const terrain = terrainOf(scene.level.world, this.staged?.terrain);
    const champion = new Recording(attempt(scene.level, scene.champion.genome, scene.settings));
    this.staged = { scene, terrain, champion, crowd: crowdOf(scene.ghosts, terrain) };
    return this.staged;
  }
}

export function describe({ score, frames }: Result): string {
  return `Score ${decimal(score, 2)} after ${decimal(frames / FRAMES_PER_SECOND, 1)} s`;
}
