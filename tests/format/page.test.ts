/** On the page, a file and the browser's storage are checked alike. */

import { specsOf } from '../../src/core/experiment/plan';
import { carryOut } from '../../src/core/experiment/result';
import { defaults } from '../../src/core/settings';
import { readExperiment, writeExperiment } from '../../src/persistence/experiments';
import { replayJournal } from '../../src/persistence/journal';
import { withPersistence } from '../../src/persistence/persistent-trainer';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseSaved } from '../../src/core/format/saved';
import { persistableAria } from '../../src/labs/aria/persistable';
import { createSession as ariaSession } from '../../src/labs/aria/session';
import { createSession as arenaSession } from '../../src/labs/rpg/session';
import { listRuns } from '../../src/persistence/list-runs';
import { fileOf } from '../../src/persistence/saved-source';
import { writeRun } from '../../src/persistence/stored-runs';
import { createTrainer } from '../../src/workers/trainer';
import { withField } from '../support/damage';
import { loadTask } from '../support/labs';
import { inPlacePool } from '../support/training';

async function open(lab, source) {
  if (lab === 'aria') return persistableAria(ariaSession(true)).load(source, '');
  if (lab === 'rpg') return arenaSession().persistable.load(source, '');
  return withPersistence(createTrainer(await loadTask(lab), inPlacePool(), () => {})).prepare(0, source);
}

test.for([
  ['ga', 'state.population.ids'],
  ['creature', 'state.neat'],
  ['aria', 'lessons'],
  ['rpg', 'game.brood'],
])('%s with no %s is refused from both', async ([name, field]) => {
  const whole = parseSaved(readFileSync(`tests/fixtures/format-1/${name}.json`, 'utf8'));
  const saved = withField(whole, field.split('.'), undefined);
  const { lab } = whole;
  const { id } = await writeRun({ id: name, lab, name, summary: '', link: '', revision: 0, writer: '' }, saved);
  for (const source of [{ id }, { file: fileOf(saved) }]) {
    await expect(open(lab, source)).rejects.toThrow(`In this run, ${field} is missing.`);
  }
});

test('a run whose entry is damaged is still listed, and opens', async () => {
  const saved = parseSaved(readFileSync('tests/fixtures/format-1/ga.json', 'utf8'));
  await writeRun({ id: 'odd', lab: 'platformer', name: {}, revision: 0, writer: '', due: -4, held: 'none' }, saved);
  const mended = { name: 'Unnamed run', link: '', due: undefined, held: undefined };
  expect((await listRuns()).find(({ id }) => id === 'odd')).toMatchObject(mended);
  expect(await open('platformer', { id: 'odd' })).toMatchObject({ generations: saved.generations, entry: mended });
});

test.for(['{"entry":', '{"entry":{"id":"a"},"snapshot":{}}'])('the journal reports %s once', async (text) => {
  const items = Object.create({ getItem: (key) => items[key] ?? null, removeItem: (key) => delete items[key] });
  vi.stubGlobal('localStorage', Object.assign(items, { 'evolarium.journal.a': text }));
  onTestFinished(vi.unstubAllGlobals);
  await expect(replayJournal()).rejects.toThrow('damaged');
  await expect(replayJournal()).resolves.toBeUndefined();
});

test.for(['platformer', 'creature'])('an experiment of %s comes back whole, or is refused', async (lab) => {
  const task = await loadTask(lab);
  const variants = [{ name: 'Small', settings: { ...defaults(task.table), population: 20 } }];
  const plan = { lab, variants, seeds: [1], length: { generations: 2 } };
  const results = [await carryOut(task, specsOf(plan)[0], () => {})];
  const experiment = { study: { title: 'A benchmark', plan, measure: 'best' }, results };
  await writeExperiment(lab, experiment);
  expect(await readExperiment(lab)).toEqual(experiment);
  await writeExperiment(lab, { ...experiment, results: [{ ...results[0], curve: undefined }] });
  await expect(readExperiment(lab)).rejects.toThrow('results[0].curve is missing');
});
