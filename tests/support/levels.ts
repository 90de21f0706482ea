import { AIR, GROUND, ONE_WAY } from '../../src/core/platform/constants';
import { Engine } from '../../src/core/platform/engine';
import { buildLevel } from '../../src/core/platform/level';
import { integer, stream } from '../../src/core/rng';

export const IDLE = { moveLeft: false, moveRight: false, jump: false };
export const LEFT = { ...IDLE, moveLeft: true };
export const RIGHT = { ...IDLE, moveRight: true };
export const JUMP = { ...IDLE, jump: true };

/** X ground, % one-way, M start, E enemy, F goal column (else the last), G a goal of one tile. */
export function draw(rows, maxFrames?) {
  const width = rows[0].length;
  const text = [...rows.join('')];
  const cells = (mark) =>
    text.flatMap((c, i) => (c === mark ? [{ column: i % width, row: Math.floor(i / width) }] : []));
  const tiles = Uint8Array.from(text, (c) => (c === 'X' ? GROUND : c === '%' ? ONE_WAY : AIR));
  const [place] = cells('G');
  const goal = place ? { x: place.column, y: place.row, width: 1, height: 1 } : (cells('F')[0]?.column ?? width - 1);
  return buildLevel({ width, height: rows.length, tiles, start: cells('M')[0], goal, enemies: cells('E') }, maxFrames);
}

/** The first state, and the one after each action. */
export function play(level, actions) {
  const states = [Engine.start(level)];
  for (const action of actions) states.push(Engine.step(states.at(-1), action));
  return states;
}

/** Every pair of speeds that the settings allow. */
export const ALL_SPEEDS = Array.from({ length: 8 * 16 }, (_, i) => ({
  runSpeed: 1 + (i % 8),
  jumpSpeed: 1 + (i >> 3),
}));

export const hold = (action, frames) => Array(frames).fill(action);

/** Scattered walls, one-way tiles and enemies over a floor with holes. Half have a goal rectangle. */
export function randomLevel(seed, maxFrames = 400) {
  const rng = stream(1000, seed);
  const width = integer(rng, 3, 50);
  const height = integer(rng, 2, 16);
  const clutter = 0.3 * rng() * rng();
  const tiles = Uint8Array.from({ length: width * height }, (_, i) =>
    rng() < (i >= width * (height - 1) ? 0.88 : clutter) ? (rng() < 0.65 ? GROUND : ONE_WAY) : AIR,
  );
  const cell = () => ({ column: integer(rng, 0, width - 1), row: integer(rng, 0, height - 2) });
  const start = cell();
  tiles[start.row * width + start.column] = AIR;
  const { column, row } = cell();
  const goal = rng() < 0.5 ? width - 1 : { x: column, y: row, width: integer(rng, 1, 2), height: integer(rng, 1, 3) };
  const enemies = Array.from({ length: integer(rng, 0, width >> 2) }, cell);
  return buildLevel({ width, height, tiles, start, goal, enemies }, maxFrames);
}
