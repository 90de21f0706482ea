import { expect, test } from 'vitest';
import { isRunOf } from '../../src/core/format/head';
import { checkSaved, FORMAT } from '../../src/core/format/saved';

function labsNamedBy(saved) {
  try {
    checkSaved({ format: FORMAT, rules: 1, ...saved }, { lab: 'platformer', rules: 1 });
  } catch (error) {
    return ['platformer', 'arena', 'are'].filter((lab) => isRunOf(lab, structuredClone(error)));
  }
}

test("a refusal that has left a worker names the run's own lab, only if that is the cause", () => {
  expect(labsNamedBy({ lab: 'arena' })).toEqual(['arena']);
  expect(labsNamedBy({ lab: 'platformer', rules: 2 })).toEqual([]);
  expect(labsNamedBy({ lab: 'arena', format: FORMAT + 1 })).toEqual([]);
});
