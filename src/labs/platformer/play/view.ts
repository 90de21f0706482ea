import { TILE } from '../../../core/platform/constants';
import { drawBackdrop } from '../../../render/backdrop';
import { followTrack } from '../../../render/camera';
import { drawEnemies } from '../../../render/enemies';
import type { Host } from '../../../render/host';
import { drawLandmarks } from '../../../render/landmarks';
import { Minimap, minimapFooter } from '../../../render/minimap';
import { COLOURS, rivalColour } from '../../../render/palette';
import { drawFigure, drawRunner } from '../../../render/runner';
import { drawSea } from '../../../render/sea';
import { beginShot } from '../../../render/shot';
import { terrainOf } from '../../../render/terrain';
import { pageTheme, THEMES } from '../../../render/theme';
import { drawTiles } from '../../../render/tiles';
import { sinceEnd } from '../../../render/track';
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
