/** A run with a right checksum and a wrong shape is refused by the name of a field, or it works. */

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { InputError } from '../../src/core/input-error';
import { withChanges } from '../../src/core/recipe';
import { partsOf } from '../../src/core/training/champion';
import { forkRun } from '../../src/core/training/fork';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { summariseRun } from '../../src/core/training/summary';
import { platformer } from '../../src/labs/platformer/task';
import { speciesBands } from '../../src/ui/species/species-bands';
import { runCommand } from '../support/command';
import { damagesTo, withField } from '../support/damage';
import { loadStepper, loadTask } from '../support/labs';
import { folderForTest } from '../support/scratch';
import { inPlacePool, train } from '../support/training';

const SEED = 1;
const fixture = (name) => parseSaved(readFileSync(`tests/fixtures/format-1/${name}.json`, 'utf8'));

async function forkWithChanges() {
  const set = { population: 6, hidden: 2, elites: 2 };
  const changes = [{ generation: 1, key: 'mutationRate', value: 0.2 }];
  const { run, steps } = await train(platformer, 4, { set, changes });
  const fork = forkRun(platformer, run, steps[2].run, { key: 'levelSeed', value: 3 });
  const recipe = withChanges(platformer.table, fork.recipe, [{ generation: 3, key: 'optimizer', value: 'random' }]);
  return saveRun(platformer, (await advanceRun(platformer, inPlacePool(), { ...fork, recipe })).run);
}

/** How the lab opens a save, and what the page and the command then do with a part of it. */
async function labOf({ lab }) {
  const stepper = await loadStepper(lab);
  if (stepper) return { open: stepper.restore, use: (run) => stepper.summary(stepper.step(stepper.step(run).run).run) };
  const task = await loadTask(lab);
  return {
    open: (saved) => restoreRun(task, saved),
    async use(run, [part, field]) {
      const turn = turnOf(run, run.generations - 1);
      if (lab === 'creature') speciesBands(run.rows);
      if (part === 'champion') task.scene(run.champion, null, turn);
      if (part === 'reigns') for (const { champion } of run.reigns) partsOf(task, champion, turn);
      if (part !== 'state' && part !== 'recipe') return;
      // A creature's ghosts take long to film, so that is done only when they are what is damaged.
      task.scene(run.state.best, field === 'population' || lab !== 'creature' ? run.state : null, turn);
      summariseRun(task, run);
      await advanceRun(task, inPlacePool(), run);
    },
  };
}

test.for(['ga', 'cma', 'archive', 'creature', 'aria', 'rpg', 'fork'])('seeded damage to %s', async (name) => {
  const { format, lab, rules, ...run } = name === 'fork' ? await forkWithChanges() : fixture(name);
  const { open, use } = await labOf({ lab });
  const counts = { refused: 0, opened: 0 };
  for (const { path, value, damaged } of damagesTo(run, SEED)) {
    const what = `${path.join('.')} = ${String(JSON.stringify(value)).slice(0, 60)}`;
    let opened: unknown;
    try {
      opened = open({ format, lab, rules, ...damaged });
    } catch (error) {
      expect(error, what).toBeInstanceOf(InputError);
      const field = /^In this run, (.+?) (?:must|is|cannot) .*\.$/.exec(error.message)?.[1].match(/[\w ]+/g);
      expect(Object.keys(run), `${what}: ${error.message}`).toContain(field?.[0]);
      // Where two fields disagree, either may be named. One that is missing leaves no doubt.
      const isPlain = value === undefined && !path.includes('settings') && !/^\d/.test(path.at(-1));
      if (isPlain) expect(field, what).toEqual(path);
      counts.refused++;
      continue;
    }
    await expect((async () => use(opened, path))(), what).resolves.not.toThrow();
    counts.opened++;
  }
  expect(counts.refused).toBeGreaterThan(counts.opened);
  expect(counts.opened).toBeGreaterThan(0);
});

const connection = (innovation, from, to) => ({ innovation, from, to, weight: 1, on: true });

test.for([
  ['ga', 'state.population.scores', new Float64Array(1), /state\.population\.scores must have a length of \d+, not 1/],
  ['ga', 'state.champion', 500, /state\.champion must be a whole number from 0 to/],
  ['ga', 'recipe.settings.population', 1e9, /recipe\.settings\.population must be a whole number from 2 to/],
  ['ga', 'recipe.settings.elites', 500, /recipe\.settings cannot be used: elites/],
  ['ga', 'recipe.settings.\u001b[2J', 1, /recipe\.settings\."\\u001b\[2J" is no setting of this lab/],
  ['ga', 'recipe.changes', [{ generation: 1, key: 'hidden', value: 9 }], /recipe\.changes cannot be used: hidden/],
  ['ga', 'recipe.changes', [{ generation: 1, key: 'toString', value: 9 }], /recipe\.changes\[0\]\.key must be one of/],
  ['cma', 'state.optimizer.state.centre', null, /state\.optimizer\.state\.centre must be a packed Float64Array/],
  [
    'creature',
    'champion.genome.wires',
    [connection(0, -1, -2), connection(1, -2, -1)],
    /genome\.wires must form no loop/,
  ],
  ['creature', 'state.best.body', 'tripod', /state\.best\.body cannot be used: body must be one of/],
  ['aria', 'lessons', [], /lessons must have a length of \d+, not 0/],
  ['rpg', 'game.fight.monsterHp', 1e15, /game\.fight\.monsterHp must be a whole number from 0 to/],
])('%s with a wrong %s', async ([name, field, value, message]) => {
  const saved = fixture(name);
  const { open } = await labOf(saved);
  expect(() => open(withField(saved, field.split('.'), value))).toThrow(message);
});

test.for([
  ['ga', 'state.population.ids', 'train platformer --resume'],
  ['cma', 'state.best', 'evaluate'],
  ['creature', 'state.neat', 'ablate'],
  ['aria', 'lessons', 'train aria --resume'],
  ['rpg', 'game.brood', 'train rpg --resume'],
])('%s with no %s is refused by %s', async ([name, field, command]) => {
  const path = join(folderForTest(), 'run.json');
  writeFileSync(path, formatSaved(withField(fixture(name), field.split('.'), undefined)));
  const { status, stderr } = await runCommand(...command.split(' '), path);
  expect([status, stderr]).toEqual([2, `error: ${path}: In this run, ${field} is missing.\n`]);
});
