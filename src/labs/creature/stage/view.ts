import type { Result } from '../../../core/episode';
import type { NodeId } from '../../../core/neural/blueprint';
import { individualName } from '../../../core/training/individual';
import type { Host } from '../../../render/canvas/host';
import { beginPicture } from '../../../render/canvas/shot';
import { COLOURS, rivalColour } from '../../../render/palette';
import { speciesColour } from '../../../render/species-colours';
import { THEMES, type ThemeName } from '../../../render/theme';
import type { ReplayView, Staging } from '../../../ui/transport/ReplayStage';
import { type CreatureScene, type CreatureTypes, drawnBody } from '../model/types';
import { drawFigure, poseOf } from './figure';
import { frame, restingCamera } from './framing';
import { drawGround } from './ground';
import { drawLand } from './land';
import { drawDistances, drawHeights, drawHop } from './marks';
import { drawProbes, probesOf } from './probes';
import { drawEnding, drawHighlight, drawLegend, drawRace, drawRail, drawScore } from './signs';
import { drawBubbles, drawGhosts, drawPuffs, drawShadow } from './traces';
import { drawWater } from './water';

interface ViewOptions {
  readonly showGhosts: boolean;
  /** The node of the brain that the person points at. */
  readonly highlight: NodeId | null;
}

/** Draws a creature scene on a host, on the page or off it. The picture depends only on the arguments and the size. */
export class CreatureView implements ReplayView<CreatureTypes, ViewOptions> {
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  draw(scene: CreatureScene, time: number, options: ViewOptions & Staging<CreatureTypes>): Result | null {
    const { host } = this;
    const { recording, settings, generation } = scene;
    const { task } = settings;
    const racers = [
      {
        label: options.cast?.champion ? `Brain ${individualName(scene.champion.id)}` : `Champion (gen ${generation})`,
        colour: COLOURS.champion,
        film: recording,
      },
      ...options.rivals.map((rival, index) => ({
        label: rival.label,
        colour: rivalColour(index),
        film: rival.scene.recording,
      })),
    ];
    const framing = frame(
      racers.map(({ film }) => film),
      task,
      time,
      host.size,
    );
    const take = { ...beginPicture(host, framing.camera, THEMES[options.theme], time), ...framing };
    const poses = racers.map(({ film }) => poseOf(take, film));
    const ghosts = options.showGhosts ? scene.ghosts : [];

    if (task === 'swim') drawWater(take);
    else drawGround(take);
    if (task === 'jump') drawHeights(take);
    else drawDistances(take, recording);
    drawGhosts(take, ghosts);
    for (const pose of poses) (task === 'swim' ? drawBubbles : drawShadow)(take, pose);
    for (let place = poses.length - 1; place >= 0; place--)
      drawFigure(take, poses[place], racers[place].colour, place === 0);
    if (task !== 'swim') {
      drawPuffs(take, poses[0]);
      drawProbes(take, probesOf(take, recording));
    }
    if (task === 'jump') drawHop(take, recording);

    const others = ghosts.map((film) => ({ film, colour: speciesColour(film.species) }));
    const over = time >= recording.frames;
    if (!over || racers.length > 1) drawRail(take, racers, others);
    if (racers.length > 1) drawRace(take, racers);
    else {
      drawLegend(
        take,
        [...new Set(others.map(({ colour }) => colour))],
        ghosts.some(({ species }) => species !== null),
      );
      drawScore(take, recording);
      if (over) drawEnding(take, recording);
    }
    if (options.highlight !== null) drawHighlight(take, poses[0], options.highlight, drawnBody(scene));
    host.render();
    // The score is the last that was drawn, not the one that the scene claims.
    return over
      ? { ending: recording.ending, frames: recording.frames, score: recording.scores[recording.frames] }
      : null;
  }

  drawEmpty(theme: ThemeName): void {
    const { host } = this;
    drawLand(beginPicture(host, restingCamera(host.size), THEMES[theme], 0));
    host.render();
  }
}
