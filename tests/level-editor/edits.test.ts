import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AIR, GROUND, ONE_WAY } from '../../src/core/platform/constants';
import { checkLayout, patrolFrom } from '../../src/core/platform/level';
import { decodeLevel, encodeLevel } from '../../src/core/platform/level-code';
import { formatLevel, parseLevel } from '../../src/core/platform/level-text';
import { tileAt } from '../../src/core/platform/world';
import { covers, describeCell, flatLayout, goalPlace } from '../../src/ui/level-editor/drawing';
import { boxOf, lineOf, paint } from '../../src/ui/level-editor/paint';
import { resize } from '../../src/ui/level-editor/resize';
import { withZoneAt } from '../../src/ui/level-editor/zones';

const check = (property) => fc.assert(property, { seed: 6, numRuns: 200 });
const at = (column, row) => ({ column, row });
const tile = (tile) => ({ paints: 'tile', tile });
const FLAT = { name: 'Flat', layout: flatLayout(12, 8), zones: [] };
const PLACED = { ...FLAT, layout: { ...FLAT.layout, goal: { x: 9, y: 4, width: 2, height: 2 } } };

const cells = fc.record({ column: fc.integer({ min: -2, max: 14 }), row: fc.integer({ min: -2, max: 10 }) });
const brushes = fc.constantFrom(
  ...[AIR, GROUND, ONE_WAY].map(tile),
  ...['enemy', 'start', 'goal'].map((paints) => ({ paints })),
  ...['a', 'b'].map((kind) => ({ paints: 'zone', kind })),
);
const sides = fc.integer({ min: 2, max: 14 });
const edits = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ brush: brushes, from: cells, to: cells, shape: fc.constantFrom(lineOf, boxOf) }),
  },
  { weight: 1, arbitrary: fc.record({ width: sides, height: sides }) },
);
const apply = (drawing, { brush, shape, from, to, width, height }) =>
  brush ? paint(drawing, brush, shape(from, to)) : resize(drawing, width, height);
const drawings = fc
  .tuple(fc.constantFrom(FLAT, PLACED), fc.array(edits, { maxLength: 12 }))
  .map(([first, all]) => all.reduce(apply, first));
const everyCell = ({ width, height }) => boxOf(at(0, 0), at(width - 1, height - 1));
const kindsAt = (zones, cell) => zones.flatMap((zone) => (covers(zone, cell) ? [zone.kind] : [])).sort();

test('a line joins its ends by shared sides, and stays near the straight way', () => {
  check(
    fc.property(cells, cells, (from, to) => {
      const line = lineOf(from, to);
      const [across, down] = [to.column - from.column, to.row - from.row];
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      line.slice(1).forEach(({ column, row }, index) => {
        expect(Math.abs(column - line[index].column) + Math.abs(row - line[index].row)).toBe(1);
        const off = Math.abs((column - from.column) * down - (row - from.row) * across) / Math.hypot(across, down);
        expect(off).toBeLessThan(0.75);
      });
    }),
  );
});

test('any edits leave a valid level, with the start and each enemy on air of its own', () => {
  check(
    fc.property(drawings, ({ layout, zones }) => {
      checkLayout(layout);
      const figures = [layout.start, ...layout.enemies];
      expect(figures.filter(({ column, row }) => tileAt(layout, column, row) !== AIR)).toEqual([]);
      expect(new Set(figures.map(({ column, row }) => `${column} ${row}`)).size).toBe(figures.length);
      for (const { x, y, width, height } of [goalPlace(layout), ...zones]) {
        expect(
          Math.min(x, y, width - 1, height - 1, layout.width - x - width, layout.height - y - height),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});

test('an edit leaves its input alone, and doing it again gives the very same drawing', () => {
  check(
    fc.property(drawings, edits, (drawing, edit) => {
      const before = structuredClone(drawing);
      const once = apply(drawing, edit);
      expect(structuredClone(drawing)).toEqual(before);
      expect(apply(once, edit)).toBe(once);
    }),
  );
});

test('a tile brush sets its cells but for the start, and no others', () => {
  check(
    fc.property(drawings, fc.constantFrom(AIR, GROUND, ONE_WAY), fc.array(cells), (drawing, value, stroke) => {
      const { layout } = paint(drawing, tile(value), stroke);
      const expected = everyCell(layout).map(({ column, row }, place) => {
        const is = (cell) => cell.column === column && cell.row === row;
        return stroke.some(is) && !is(layout.start) ? value : drawing.layout.tiles[place];
      });
      expect([...layout.tiles]).toEqual(expected);
    }),
  );
});

test('what is drawn comes back from its code and from its text', () => {
  check(
    fc.property(drawings, (drawing) => {
      const layout = { ...drawing.layout, goal: goalPlace(drawing.layout).x };
      expect(encodeLevel(decodeLevel(encodeLevel(layout)))).toBe(encodeLevel(layout));
      const isFree = (cell) =>
        cell.column === layout.goal && describeCell({ layout, zones: [] }, cell).endsWith('air, goal.');
      fc.pre(everyCell(layout).some(isFree));
      const enemies = layout.enemies.filter((cell) => patrolFrom(layout, cell));
      expect(encodeLevel(parseLevel(formatLevel(layout)).layout)).toBe(encodeLevel({ ...layout, enemies }));
    }),
  );
});

test('painting a zone changes one cell, also among zones that overlap', () => {
  const small = fc.integer({ min: 1, max: 5 });
  const zones = fc.array(
    fc.record({ kind: fc.constantFrom('a', 'b'), x: small, y: small, width: small, height: small }),
  );
  check(
    fc.property(zones, small, small, fc.constantFrom('a', 'b', null), (before, column, row, kind) => {
      const after = withZoneAt(before, at(column, row), kind);
      const all = everyCell({ width: 11, height: 11 });
      expect(all.map((cell) => kindsAt(after, cell))).toEqual(
        all.map((cell) => (cell.column === column && cell.row === row ? [kind ?? []].flat() : kindsAt(before, cell))),
      );
    }),
  );
});

test('a painted rectangle is one zone, and keeps out of the ground', () => {
  expect(paint(FLAT, { paints: 'zone', kind: 'a' }, boxOf(at(7, 7), at(1, 4))).zones).toEqual([
    { kind: 'a', x: 1, y: 4, width: 7, height: 2 },
  ]);
});

test('what is put into the ground stands on top of it', () => {
  expect(paint(FLAT, { paints: 'enemy' }, [at(6, 7)]).layout.enemies).toEqual([at(6, 5)]);
  expect(paint(FLAT, { paints: 'start' }, [at(4, 6)]).layout.start).toEqual(at(4, 5));
  expect(paint(PLACED, { paints: 'goal' }, [at(11, 7)]).layout.goal).toEqual({ x: 10, y: 4, width: 2, height: 2 });
});

test('a wider level takes its goal along, with the ending round it, unless the goal is far from the end', () => {
  expect(resize(FLAT, 100, 8).layout).toEqual(flatLayout(100, 8));
  const walled = paint(PLACED, { paints: 'tile', tile: GROUND }, [at(11, 5), at(5, 5)]);
  const zones = [{ kind: 'a', x: 6, y: 5, width: 4, height: 1 }];
  const layout = { ...walled.layout, goal: { x: 9, y: 4, width: 2, height: 2 }, enemies: [at(7, 5), at(10, 5)] };
  const wide = resize({ ...walled, layout, zones }, 16, 8);
  expect(wide.layout).toMatchObject({ goal: { x: 13, y: 4 }, enemies: [at(7, 5), at(14, 5)] });
  expect(wide.layout.tiles.slice(80, 96).join('')).toBe('0000010000000001');
  expect(wide.zones).toEqual([{ ...zones[0], width: 8 }]);
  expect(resize({ ...FLAT, layout: { ...FLAT.layout, goal: 5 } }, 100, 8).layout.goal).toBe(5);
});

test('growing and shrinking back changes nothing where the goal stays, and the floor goes on', () => {
  check(
    fc.property(drawings, fc.nat(5), fc.nat(5), (drawing, wider, higher) => {
      const { width, height } = drawing.layout;
      const grown = resize(drawing, width + wider, height + higher);
      const moved = goalPlace(grown.layout).x - goalPlace(drawing.layout).x;
      expect([0, wider]).toContain(moved);
      if (moved === 0) expect(resize(grown, width, height)).toEqual(drawing);
    }),
  );
  expect(resize(FLAT, 4000, 64).layout.tiles.join()).toBe(flatLayout(4000, 64).tiles.join());
});
