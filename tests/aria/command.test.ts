import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, runJson } from '../support/command';
import { folderForFile } from '../support/scratch';
import { WALL_TRAP } from './levels';

const folder = folderForFile();

const train = (...args) => runJson('train', 'aria', ...args);

test('it plays every level, and 5 levels, a save and the rest come to the same', async () => {
  const file = join(folder, 'run.json');
  const [whole, first] = await Promise.all([train(), train('--generations', '5', '--out', file)]);
  expect(whole.slice(0, -1).map(({ level }) => level)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(whole.at(-1)).toMatchObject({ summary: true, finished: 12, hash: expect.stringMatching(/^[0-9a-f]{32}$/) });
  expect([...first.slice(0, -1), ...(await train('--resume', file, '--workers', '2'))]).toEqual(whole);

  const refusals = await Promise.all([
    runCommand('evaluate', file),
    runCommand('train', 'aria', '--resume', file, '--set', 'learner=q'),
  ]);
  expect(refusals).toMatchObject(
    ['no champion', 'learner cannot change'].map((cause) => ({
      status: 2,
      stderr: expect.stringContaining(cause),
    })),
  );
});

test('a level of your own is played alone, and its trap is named', async () => {
  const file = join(folder, 'level.json');
  writeFileSync(file, JSON.stringify(WALL_TRAP));
  expect(await train('--level', file)).toMatchObject([
    { level: 1, attempts: null, trap: expect.stringContaining('x 7, y 5, facing right, wall right') },
    { summary: true, levels: 1, finished: 0 },
  ]);
});
