/** On the page, a file and the browser's storage are checked alike. */
import { withPersistence } from '../../src/persistence/persistent-trainer';
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSaved } from '../../src/core/format/saved';
import { persistableAria } from '../../src/labs/aria/persistable';
import { createSession as ariaSession } from '../../src/labs/aria/session';
import { createSession as arenaSession } from '../../src/labs/rpg/session';
import { writeRun } from '../../src/persistence/database';
import { fileOf } from '../../src/persistence/saved-source';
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
