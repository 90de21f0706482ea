/** The champions of different runs on one level. */
import { PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../core/platform/constants';
import { followTrack, toScreen } from '../../../render/canvas/camera';
import { beginShot } from '../../../render/canvas/shot';
import { drawEnemies } from '../../../render/figures/enemies';
import { drawRunner } from '../../../render/figures/runner';
import { feetAt, lastFrame, type Track } from '../../../render/figures/track';
import { SMALL_BADGES } from '../../../render/overlays/badges';
import { Minimap, minimapFooter } from '../../../render/overlays/minimap';
import { type Contender, chase, lastFrameOf, orderAt, SETTLING } from '../../../render/race/field';
import { drawRaceSigns } from '../../../render/race/signs';
import { drawBackdrop } from '../../../render/scenery/backdrop';
import { drawLandmarks } from '../../../render/scenery/landmarks';
import { drawSea } from '../../../render/scenery/sea';
import { terrainOf } from '../../../render/scenery/terrain';
import { drawTiles } from '../../../render/scenery/tiles';
import { THEMES } from '../../../render/theme';
import type { RaceShow, Starter } from '../../../ui/race/race-lab';
import type { PlatformerTypes } from '../model/types';
import { rivalFigure } from '../stage/cast';
import { TAG_RISE } from '../stage/race';

/** One who never gets further is shown trying for so many frames, and not until its time is up. */
const TRYING = 120;
/** The lead, in tiles, for which the camera changes to another. */
const MARGIN = 2;

function contenderOf({ scene, ...starter }: Starter<PlatformerTypes>): Contender & { readonly track: Track } {
  const { path, ending } = scene;
  const furthest = new Float32Array(lastFrame(scene) + 1);
  for (const frame of furthest.keys()) furthest[frame] = Math.max(furthest[frame - 1] ?? 0, path[2 * frame]);
  const stuck = furthest.indexOf(furthest[furthest.length - 1]) + TRYING;
  const frames = Math.min(lastFrame(scene), ending === 'timeout' ? stuck : Infinity);
  const track = { path: path.subarray(0, 2 * (frames + 1)), ending };
  return {
    ...starter,
    frames,
    track,
    badge: SMALL_BADGES[ending],
    progressAt: (time) => furthest[Math.floor(time)] / TILE,
    positionAt(frame) {
      const { x, y } = feetAt(track, frame);
      return { x: x - PLAYER_WIDTH / 2, y: y - PLAYER_HEIGHT };
    },
  };
}

export function showRace(
  starters: readonly Starter<PlatformerTypes>[],
  unit: string,
  followed: string | null,
): RaceShow {
  const { level } = starters[0].scene;
  const terrain = terrainOf(level.world);
  const field = starters.map(contenderOf);
  const target = field.find(({ name }) => name === followed)?.track ?? { path: chase(field, MARGIN), ending: null };
  return {
    frames: lastFrameOf(field) + SETTLING,
    start(host) {
      const minimap = new Minimap();
      return (clock, theme) => {
        const time = Math.max(clock, 0);
        const footer = minimapFooter(host.size);
        const camera = followTrack(terrain, target, time, host.size, footer);
        const shot = beginShot(host, camera, terrain, THEMES[theme], time);
        const lastFirst = orderAt(field, time).toReversed();
        drawBackdrop(shot);
        drawLandmarks(shot, level);
        drawTiles(shot);
        drawEnemies(shot, level.enemies);
        for (const { colour, track } of lastFirst) drawRunner(shot, rivalFigure(colour), track);
        drawSea(shot);
        minimap.draw(shot, level.world.goal);
        for (const { colour, track } of lastFirst) minimap.dot(shot, feetAt(track, time), colour, 3.4, true);
        const topOf = ({ track }: (typeof field)[number]) => {
          const { x, y } = feetAt(track, time);
          const at = toScreen(camera, { x, y: Math.min(y, terrain.sea) - TAG_RISE });
          return { ...at, foot: at.y + TAG_RISE * camera.zoom };
        };
        drawRaceSigns(shot, { field, unit, clock, followed, topOf, footer: footer - 8 });
        host.render();
      };
    },
  };
}
