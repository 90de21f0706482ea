/** The champions of different runs, each with its own body, on one course. */
import { clamp } from '../../../core/maths';
import { median } from '../../../core/statistics';
import type { Vec2 } from '../../../core/vec2';
import { toScreen } from '../../../render/canvas/camera';
import type { Size } from '../../../render/canvas/host';
import { beginPicture } from '../../../render/canvas/shot';
import { SMALL_BADGES } from '../../../render/overlays/badges';
import { type Contender, chase, lastFrameOf, orderAt, SETTLING } from '../../../render/race/field';
import { drawRaceSigns } from '../../../render/race/signs';
import { THEMES } from '../../../render/theme';
import type { RaceShow, Starter } from '../../../ui/race/race-lab';
import type { Recording } from '../model/recording';
import type { Objective } from '../model/settings';
import { levelAt } from '../model/terrain/course';
import type { CreatureTypes } from '../model/types';
import { anatomyOf } from '../stage/anatomy';
import { drawFigure, type Pose, poseOf } from '../stage/figure';
import { type Framing, place, restingCamera } from '../stage/framing';
import { drawGround } from '../stage/ground';
import { BACK, FRONT } from '../stage/ground-art';
import { drawDistances, drawHeights } from '../stage/marks';
import { footingOf, outlineAt, scoreAt } from '../stage/reel';
import { badgeOf, drawRail } from '../stage/signs';
import { drawBubbles, drawPuffs, drawShadow } from '../stage/traces';
import { drawWater } from '../stage/water';

type Creature = Contender & { readonly film: Recording };

// All in the stage's units. Bodies are smaller than on the lab's own stage, so that the field is in view.
const BODY_SPAN = 105;
const LARGEST_SPAN = 190;
/** How much is in view below a course, which may go down. */
const FOOTER = 92;
const HEADROOM = 50;
/** From the highest joint to above the crown. */
const TAG_RISE = 26;
/** The share of the view that is behind the one who is followed. The chasers are there. */
const BEHIND = 0.66;
/** The camera is a weighted mean over this many frames each way. */
const SMOOTHING = 30;
/** The lead, in metres, for which the camera changes to another. */
const MARGIN = 0.4;
const SHADOWS = 5;
/** In CSS pixels. */
const RAIL = 16;

function contenderOf({ scene: { recording: film }, ...starter }: Starter<CreatureTypes>): Creature {
  return {
    ...starter,
    film,
    frames: film.frames,
    badge: SMALL_BADGES[badgeOf(film)],
    progressAt: (time) => scoreAt(film, time),
    positionAt: (frame) => outlineAt(film, frame),
  };
}

/** `path` has the x and y to look at in each frame. */
function frame(field: readonly Creature[], path: Float32Array, task: Objective, time: number, size: Size): Framing {
  const rest = restingCamera(size);
  const { course } = field[0].film;
  const footer = course ? FOOTER : rest.y + rest.height;
  const lengths = field.map(({ film }) => anatomyOf(film.body).length);
  const usual = Math.min(BODY_SPAN / median(lengths), LARGEST_SPAN / Math.max(...lengths));
  const peak = Math.max(...field.map(({ film }) => footingOf(film).peak));
  const metre = task === 'swim' ? usual : clamp((rest.height - footer - HEADROOM) / peak, 0.5 * usual, usual);

  let [x, y, level, weights] = [0, 0, 0, 0];
  for (let offset = -SMOOTHING; offset <= SMOOTHING; offset += 2) {
    const weight = 1 + Math.cos((Math.PI * offset) / SMOOTHING);
    const at = pointAt(path, time + offset);
    x += weight * at.x;
    y += weight * at.y;
    level += weight * levelAt(course, at.x);
    weights += weight;
  }
  const middle = place({ metre }, { x: x / weights, y: y / weights });
  const base = task === 'swim' ? 0 : (-level / weights) * metre;
  const top = task === 'swim' ? middle.y - rest.height / 2 : base + footer - rest.height;
  // The tiles of a course meet exactly only on whole device pixels.
  const pixels = rest.zoom * size.pixelRatio;
  const snap = (length: number): number => Math.round(length * pixels) / pixels;
  return { camera: { ...rest, x: snap(middle.x - BEHIND * rest.width), y: snap(top) }, task, metre, course, base };
}

/** Lanes go from the back of the track to its front. They are only drawn: all cross the same line of ground. */
function inLane(pose: Pose, lane: number, lanes: number): Pose {
  const share = (lane + 0.5) / lanes;
  const [across, down] = (['x', 'y'] as const).map((axis) => BACK[axis] + (FRONT[axis] - BACK[axis]) * share);
  return { ...pose, points: pose.points.map(({ x, y }) => ({ x: x + across, y: y + down })) };
}

function pointAt(path: Float32Array, time: number): Vec2 {
  const within = clamp(time, 0, path.length / 2 - 1);
  const [from, to] = [2 * Math.floor(within), 2 * Math.ceil(within)];
  const between = (axis: number): number => path[from + axis] + (path[to + axis] - path[from + axis]) * (within % 1);
  return { x: between(0), y: between(1) };
}

export function showRace(starters: readonly Starter<CreatureTypes>[], unit: string, followed: string | null): RaceShow {
  const { task } = starters[0].scene.settings;
  const field = starters.map(contenderOf);
  const chosen = field.filter(({ name }) => name === followed);
  const path = chase(chosen.length > 0 ? chosen : field, MARGIN);
  const last = lastFrameOf(field);
  const byResult = orderAt(field, last);
  return {
    frames: last + SETTLING,
    start: (host) => (clock, theme) => {
      const time = Math.max(clock, 0);
      const framing = frame(field, path, task, time, host.size);
      const take = { ...beginPicture(host, framing.camera, THEMES[theme], time), ...framing };
      const order = orderAt(field, time);
      const leads = (each: Creature): boolean => (time < last ? time > 0 && each === order[0] : each.place === 1);
      const inView = [...field.filter((each) => !chosen.includes(each)), ...chosen]
        .map((each, lane) => ({
          ...each,
          isCrowned: leads(each),
          pose: inLane(poseOf(take, each.film), lane, field.length),
        }))
        .filter(({ pose }) => pose.points.some(({ x }) => Math.abs(x - take.camera.x) < 2 * take.camera.width));
      // More shadows on one spot would add up to black.
      const casting = inView.filter(({ name }) => byResult.slice(0, SHADOWS).some((each) => each.name === name));

      if (task === 'swim') drawWater(take);
      else drawGround(take);
      if (task === 'jump') drawHeights(take);
      else drawDistances(take, byResult[0].film);
      if (task === 'swim') for (const { pose } of inView) drawBubbles(take, pose);
      else for (const { pose } of casting) drawShadow(take, pose);
      for (const { pose, colour, isCrowned } of inView) drawFigure(take, pose, colour, isCrowned);
      if (task !== 'swim') for (const { pose } of inView) drawPuffs(take, pose);
      drawRail(take, byResult, []);
      const topOf = ({ film }: Creature) => {
        const { x, top } = outlineAt(film, time);
        const above = place(take, { x, y: top });
        const at = toScreen(take.camera, { x: above.x, y: above.y - TAG_RISE });
        return { ...at, foot: at.y + BODY_SPAN * take.camera.zoom };
      };
      drawRaceSigns(take, { field, unit, clock, followed, topOf, footer: RAIL });
      host.render();
    },
  };
}
