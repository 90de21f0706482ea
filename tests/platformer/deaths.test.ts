import { expect, test } from 'vitest';
import { MAP_ROWS, rowsAround, sampleRows } from '../../src/labs/platformer/panels/deaths/endings';

const LENGTHS = [...Array.from({ length: 160 }, (_, index) => index + 1), 1999, 2000];

test('the map of deaths fits a run of any length, and its zoom holds the chosen generation', () => {
  for (const length of LENGTHS) {
    const rows = Array.from({ length }, (_, generation) => ({ generation }));
    const sample = sampleRows(rows);
    expect(sample.length).toBeLessThanOrEqual(MAP_ROWS);
    expect([sample[0], sample.at(-1)]).toEqual([rows[0], rows.at(-1)]);
    for (const chosen of [0, length >> 1, length - 1]) {
      expect(rowsAround(rows, chosen)).toHaveLength(Math.min(length, MAP_ROWS));
      expect(rowsAround(rows, chosen)).toContain(rows[chosen]);
    }
  }
});
