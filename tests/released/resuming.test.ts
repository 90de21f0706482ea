/** Files that the first release saved part of the way through the recipes of `rules-1.test.ts`. Never change them. */
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { advanceRun } from '../../src/core/training/loop';
import { loadTask } from '../support/labs';
import { inPlacePool } from '../support/training';

const FOLDER = 'tests/fixtures/rules-1';
const RECIPES = JSON.parse(readFileSync(`${FOLDER}/recipes.json`, 'utf8'));

test.each(readdirSync(`${FOLDER}/saves`))(
  '%s opens, is saved anew, and goes on with the released hashes',
  async (name) => {
    const saved = parseSaved(readFileSync(`${FOLDER}/saves/${name}`, 'utf8'));
    const task = await loadTask(saved.lab);
    let run = restoreRun(task, parseSaved(formatSaved(saveRun(task, restoreRun(task, saved)))));
    const opened = hashRun(task, run);
    const { hashes } = RECIPES.find((recipe) => recipe.hashes[run.generations - 1] === opened);
    expect(hashes.length).toBeGreaterThan(run.generations);
    for (const hash of hashes.slice(run.generations)) {
      run = (await advanceRun(task, inPlacePool(), run)).run;
      expect(hashRun(task, run)).toBe(hash);
    }
  },
);
