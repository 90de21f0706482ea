import { TILE } from '../../../core/platform/constants';
import { followTrack } from '../../../render/canvas/camera';
import type { Host } from '../../../render/canvas/host';
import { beginShot } from '../../../render/canvas/shot';
import { drawEnemies } from '../../../render/figures/enemies';
import { drawFigure, drawRunner } from '../../../render/figures/runner';
import { sinceEnd } from '../../../render/figures/track';
import { Minimap, minimapFooter } from '../../../render/overlays/minimap';
import { COLOURS, rivalColour } from '../../../render/palette';
import { drawBackdrop } from '../../../render/scenery/backdrop';
import { drawLandmarks } from '../../../render/scenery/landmarks';
import { drawSea } from '../../../render/scenery/sea';
import { terrainOf } from '../../../render/scenery/terrain';
import { drawTiles } from '../../../render/scenery/tiles';
import { pageTheme, THEMES } from '../../../render/theme';
import type { PlatformerScene } from '../model/types';
import { championFigure, rivalFigure } from '../stage/cast';
import { drawRace } from '../stage/race';
import { drawDistance, tilesCovered } from '../stage/signs';
import type { Match } from './match';

const GHOST_ALPHA = 0.6;

/** Gives the function that draws a match as it stands, with the scene's champion as a ghost. */
export function matchView(host: Host, scene: PlatformerScene, match: Match): () => void {
  const { level } = scene;
  const terrain = terrainOf(level.world);
  const minimap = new Minimap();
  const you = { label: 'You', colour: rivalColour(0), figure: rivalFigure(rivalColour(0)), track: match };
  const ghost = { label: 'Champion', colour: COLOURS.champion, figure: championFigure(scene.archetype), track: scene };

  return () => {
    const { time } = match;
    const camera = followTrack(terrain, match, time, host.size, minimapFooter(host.size));
    const shot = beginShot(host, camera, terrain, THEMES[pageTheme()], time);
    drawBackdrop(shot);
    drawLandmarks(shot, level);
    drawTiles(shot);
    drawEnemies(shot, level.enemies);
    if (sinceEnd(scene, time) < 0) drawFigure(shot, ghost.figure, scene, GHOST_ALPHA);
    else drawRunner(shot, ghost.figure, scene);
    drawRunner(shot, you.figure, match);
    drawSea(shot);
    minimap.draw(shot, level.world.goal);
    const tiles = tilesCovered(level.world, match.furthest, match.ending);
    drawRace(shot, minimap, [you, ghost], drawDistance(shot, tiles, level.world.goal.x / TILE));
    host.render();
  };
}
