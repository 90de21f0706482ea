import { levelOf } from '../../src/labs/aria/model/level-file';

export const zone = (kind, x, width, y = 5) => ({ kind, x, y, width, height: 1 });

/** Flat ground 20 tiles long, walked on row 5 from column 1, with the goal at its far end. */
export function strip(zones, { walk = '-M------------------', ground = 'X'.repeat(20) } = {}) {
  const sky = '-'.repeat(walk.length);
  const goal = { x: walk.length - 2, y: 4, width: 2, height: 2 };
  return levelOf('Strip', [sky, sky, sky, sky, sky, walk, ground], goal, zones).level;
}

/** A positive checkpoint that reaches a wall too high to jump. */
export const WALL_TRAP = {
  format: 1,
  name: 'Blue wall',
  grid: [...Array(5).fill('--------X---'), '-M------X---', 'XXXXXXXXXXXX'],
  goal: { x: 10, y: 4, width: 2, height: 2 },
  zones: [zone('positive', 0, 8)],
};

export const bytesOf = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));
