/** A figure on its track: stride, squash and stretch while it runs, and a visible end. */
import { clamp } from '../../core/maths';
import { MAX_FALL_SPEED, PLAYER_HEIGHT, TILE } from '../../core/platform/constants';
import { groundBelow, isSolid, tileOf } from '../../core/platform/world';
import type { Vec2 } from '../../core/vec2';
import { type Art, TURN } from '../canvas/art';
import { sees } from '../canvas/camera';
import { DOT } from '../canvas/shapes';
import type { Shot } from '../canvas/shot';
import { swell } from '../scenery/sea';
import type { Terrain } from '../scenery/terrain';
import type { Figure } from './agent-art';
import { drawBump, drawConfetti, drawDizziness, drawDust, drawSnores, drawSplash } from './particles';
import { facingAt, feetAt, lastFrame, sinceEnd, splashFrame, standsAt, type Track } from './track';

/** Pixels run in a full stride. It follows the distance, so feet do not slide. */
const STRIDE = 72;
// All in frames.
const SQUASH = 8;
const DUST = 18;
const BLINK_GAP = 170;
/** How long a figure takes from where its track ended to where it rests. */
const SETTLE = 22;
/** How far a floating figure's feet are under water. */
const DRAUGHT = 3;

/** The figure alone, as a ghost is drawn. At the end of its track it stays as it was. */
export function drawFigure(shot: Shot, figure: Figure, track: Track, alpha = 1): void {
  const { world, terrain } = shot;
  const time = Math.min(shot.time, lastFrame(track));
  const frame = Math.floor(time);
  const feet = feetAt(track, time);
  const before = feetAt(track, time - 1);
  const facing = facingAt(track, time);
  const speed = feet.x - before.x;
  const fall = (feet.y - before.y) / MAX_FALL_SPEED;

  let art: Art;
  let stretch = 0;
  if (standsAt(track, terrain, frame)) {
    const step = (((facing * feet.x) / STRIDE) % 1) + 1;
    const still = time % BLINK_GAP > BLINK_GAP - 8 ? figure.blink : figure.stand;
    art = speed === 0 ? still : figure.stride[Math.floor(step * figure.stride.length) % figure.stride.length];
    if (speed === 0) stretch = 0.025 * Math.sin(time / 12);
  } else {
    art = fall < 0.15 ? figure.rise : figure.fall;
    stretch = 0.2 * fall * fall;
  }
  const landing = lastLanding(track, terrain, frame, SQUASH);
  if (landing !== null) stretch -= 0.3 * Math.max(0, 1 - (time - landing) / SQUASH) ** 2;
  const rotation = 0.025 * speed;
  world.put(art, feet.x, feet.y, { scale: 1 + stretch, scaleX: facing / (1 + stretch), rotation, alpha });
}

/** A figure in full: with its shadow and dust, and once its track has ended, the way that it ended. */
export function drawRunner(shot: Shot, figure: Figure, track: Track): void {
  const { camera, terrain, time } = shot;
  const feet = feetAt(track, time);
  if (!sees(camera, feet.x, Math.min(feet.y, terrain.sea), 5 * TILE)) return;

  const splash = splashFrame(track, terrain.sea);
  if (splash !== null) drawSplash(shot, feetAt(track, splash).x, time - splash, 1);
  const landing = lastLanding(track, terrain, Math.min(Math.floor(time), lastFrame(track)), DUST);
  if (landing !== null) drawDust(shot, feetAt(track, landing), (time - landing) / DUST);

  const age = sinceEnd(track, time);
  if (age < 0) {
    drawShadow(shot, feet);
    drawFigure(shot, figure, track);
  } else if (track.ending === 'hole') drawAfloat(shot, figure, feetAt(track, splash ?? time).x, age);
  else drawOutro(shot, figure, track, age);
}

/** Where a figure ends up once its track has ended, before any knock: on the ground below, or on the water. */
export function restingPlace(terrain: Terrain, track: Track): Vec2 {
  const splash = splashFrame(track, terrain.sea);
  const feet = feetAt(track, splash ?? lastFrame(track));
  return { x: feet.x, y: splash === null ? floorUnder(terrain, feet) : terrain.sea };
}

function drawAfloat({ world, terrain, time }: Shot, figure: Figure, x: number, age: number): void {
  const sunk = 46 * Math.exp(-age / 7) * Math.cos(age / 5);
  const y = terrain.sea + DRAUGHT + sunk + swell(x, time);
  world.put(figure.afloat, x, y, { rotation: 0.09 * Math.sin(age / 7) });
}

function drawOutro(shot: Shot, figure: Figure, track: Track, age: number): void {
  const { world, terrain, time } = shot;
  const { ending } = track;
  const from = feetAt(track, time);
  const facing = facingAt(track, lastFrame(track));
  const floor = floorUnder(terrain, from);
  const push = facing * (ending === 'enemy' ? -44 : ending === 'goal' ? 12 : 0);
  const canMove = [0.5, 1.2].every((share) => isFreeOver(terrain, from.x + share * push, from.y, floor));

  const share = clamp(age / SETTLE, 0, 1);
  const hop = ending === 'enemy' ? 34 : ending === 'goal' ? 18 : 0;
  const x = from.x + (canMove ? push * share : 0);
  const y = from.y + (floor - from.y) * share * share - hop * 4 * share * (1 - share);
  drawShadow(shot, { x, y });

  if (ending === 'enemy') {
    // It spins about its middle, not its feet.
    const rotation = -facing * TURN * (1 - (1 - share) ** 2);
    const [shiftX, shiftY] = [-Math.sin(rotation), Math.cos(rotation) - 1].map((part) => (part * PLAYER_HEIGHT) / 2);
    const scale = share < 1 ? 1 : 0.92 - 0.2 * Math.exp((SETTLE - age) / 4);
    drawBump(shot, { x: from.x + 10 * facing, y: from.y - 12 }, age);
    world.put(figure.dazed, x + shiftX, y + shiftY, { rotation, scale, scaleX: facing / scale });
    if (share === 1) drawDizziness(shot, { x, y: y - 38 }, age);
  } else if (ending === 'goal') {
    const bounce = share < 1 ? 0.6 : Math.abs(Math.sin((age - SETTLE) / 6));
    const scale = 0.86 + 0.24 * bounce;
    world.put(figure.cheer, x, share < 1 ? y : y - 20 * bounce, { scale, scaleX: facing / scale });
    drawConfetti(shot, from, age);
  } else {
    const scale = 1 - 0.1 * share + 0.03 * Math.sin(age / 8);
    world.put(figure.asleep, x, y, { scale, scaleX: facing / scale, rotation: -0.14 * facing * share });
    drawSnores(shot, { x: x + 12, y: y - 30 }, age);
  }
}

function drawShadow({ world, terrain }: Shot, feet: Vec2): void {
  const floor = floorUnder(terrain, feet, 0);
  const nearness = 1 - (floor - feet.y) / (6 * TILE);
  if (floor === terrain.sea || nearness <= 0) return;
  const style = { scale: 0.55, scaleX: 1.5 + 1.6 * nearness, alpha: 0.28 * nearness, tint: '#10203a' };
  world.put(DOT, feet.x, floor + 1.5, style);
}

/** The y of the first surface under a point or within `reach` to either side, or else of the sea. */
function floorUnder(terrain: Terrain, { x, y }: Vec2, reach = 11.5): number {
  const under = (at: number): number => (groundBelow(terrain, tileOf(at), Math.ceil(y / TILE)) ?? Infinity) * TILE;
  return Math.min(under(x - reach), under(x + reach), terrain.sea);
}

function isFreeOver(terrain: Terrain, x: number, y: number, floor: number): boolean {
  return !isSolid(terrain, tileOf(x), tileOf(y - 1)) && floorUnder(terrain, { x, y }, 0) === floor;
}

/** The latest frame, no more than `within` before `frame`, on which the track came down on the ground. */
function lastLanding(track: Track, terrain: Terrain, frame: number, within: number): number | null {
  for (let at = frame; at > Math.max(0, frame - within); at--) {
    if (track.path[2 * at + 1] > track.path[2 * at - 1] && standsAt(track, terrain, at)) return at;
  }
  return null;
}
