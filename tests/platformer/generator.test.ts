import { expect, test } from 'vitest';
import { buildLevel } from '../../src/core/platform/level';
import { formatLevel } from '../../src/core/platform/level-text';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';

const layouts = Array.from({ length: 200 }, (_, seed) => generateLevel(seed));
const rowOf = ({ tiles }, row) => tiles.subarray(150 * row, 150 * (row + 1)).join('');
const runs = (text, pattern) => [...text.matchAll(pattern)].map((m) => ({ from: m.index, size: m[0].length }));
const holesOf = (layout) => runs(rowOf(layout, 16), /0+/g);
const platformsOf = (layout) =>
  [3, 4, 5]
    .flatMap((height) => runs(rowOf(layout, 16 - height), /1+/g).map((run) => ({ ...run, height })))
    .sort((a, b) => a.from - b.from);
const gaps = (list) => list.slice(1).map((run, i) => run.from - list[i].from - list[i].size);
const range = (values) => [Math.min(...values), Math.max(...values)];

test('a seed always gives the same level, and each seed another', () => {
  expect(generateLevel(42)).toEqual(layouts[42]);
  expect(new Set(layouts.map(formatLevel)).size).toBe(layouts.length);
});

test('the floor is rows 16 and 17, and the first 10 columns are safe', () => {
  for (const layout of layouts) {
    expect(layout).toMatchObject({ width: 150, height: 20, start: { column: 2, row: 15 }, goal: 148 });
    expect(rowOf(layout, 16)).toMatch(/^1{10}.*111$/);
    expect(rowOf(layout, 17)).toBe(rowOf(layout, 16));
    expect(layout.tiles.slice(0, 150 * 11).includes(1)).toBe(false);
    expect([14, 15, 18, 19].map((row) => rowOf(layout, row)).join('')).not.toContain('1');
    expect(platformsOf(layout)[0].from).toBeGreaterThanOrEqual(10);
    expect(buildLevel(layout).enemies.filter((enemy) => enemy.patrolLeft < 10 * 32)).toEqual([]);
  }
});

test('holes are 2 or 3 wide, and at least 5 apart', () => {
  expect(range(layouts.flatMap(holesOf).map((hole) => hole.size))).toEqual([2, 3]);
  expect(Math.min(...layouts.map(holesOf).flatMap(gaps))).toBe(5);
});

test('platforms are 4 to 7 wide and 6 to 14 apart, and only those 5 high are over or beside a hole', () => {
  expect(range(layouts.flatMap(platformsOf).map((platform) => platform.size))).toEqual([4, 7]);
  expect(range(layouts.map(platformsOf).flatMap(gaps))).toEqual([6, 14]);
  const nearHoles = layouts.flatMap((layout) =>
    platformsOf(layout).filter(({ from, size }) =>
      rowOf(layout, 16)
        .slice(from - 1, from + size + 1)
        .includes('0'),
    ),
  );
  expect(range(nearHoles.map((platform) => platform.height))).toEqual([5, 5]);
});

test('enemies patrol the inner tiles of 80% of floor stretches and 70% of platforms', () => {
  const counts = { floor: [], platform: [] };
  for (const layout of layouts) {
    const { enemies } = buildLevel(layout);
    const patrols = ({ from, size }, row) =>
      enemies.filter(
        ({ position, patrolLeft, patrolRight }) =>
          position.y + 24 === 32 * row && patrolLeft >> 5 > from && patrolRight >> 5 < from + size - 1,
      ).length;
    const low = rowOf(layout, 13);
    const floor = [...rowOf(layout, 16)].map((tile, column) => (low[column] === '1' ? '0' : tile)).join('');
    const [first, ...onFloor] = runs(floor, /1{6,}/g).map((stretch) => patrols(stretch, 16));
    const onPlatforms = platformsOf(layout).map((platform) => patrols(platform, 16 - platform.height));
    expect([...onFloor, ...onPlatforms].reduce((a, b) => a + b, first)).toBe(layout.enemies.length);
    counts.floor.push(...onFloor);
    counts.platform.push(...onPlatforms);
  }
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(range([...counts.floor, ...counts.platform])).toEqual([0, 1]);
  expect(mean(counts.floor)).toBeCloseTo(0.8, 1);
  expect(mean(counts.platform)).toBeCloseTo(0.7, 1);
});
