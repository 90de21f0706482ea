import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import type { Run } from '../../src/core/training/run';
import { jsonLines, runCommand, runJson } from '../support/command';
import { folderForTest } from '../support/scratch';

test('a class is ranked from its folder, with edited and broken entries found out', async () => {
  const folder = join(await folderForTest(), 'class');
  await mkdir(folder);
  const [ada, csv] = [join(folder, 'ada.json'), join(folder, 'ranks.csv')];
  await runCommand('train', 'platformer', '--seed', '1', '--generations', '4', '--set', 'population=20', '--out', ada);
  const saved = parseSaved(await readFile(ada, 'utf8'));
  const { rows } = saved as unknown as Run;
  const longer = { generations: 5, rows: [...rows, { ...rows[3], generation: 4 }] };
  await writeFile(join(folder, 'edited.json'), formatSaved({ ...saved, ...longer }));
  await writeFile(join(folder, 'cut.json'), '{"format":');
  const link = '#/platformer?seed=1&population=20&gen=';
  await writeFile(
    join(folder, 'links.txt'),
    `=1+1\u001b: ${link}3\nEndless: ${link}600000\nFish: #/creature?seed=1&population=2&gen=0`,
  );
  await writeFile(csv, 'place,name,score,run\n1,old,1,#/platformer?seed=9&gen=0');

  const { status, stdout, stderr } = await runCommand('rank', folder, '--verify', '--csv', csv, '--json');
  const lines = jsonLines(stdout);
  const summary = lines.pop();
  expect(status).toBe(2);
  expect(lines.map(({ name, place, verified, evaluations }) => [name, place, verified, evaluations])).toEqual([
    ['ada', 1, true, 80],
    ['edited', null, false, 100],
    ['=1+1', 1, true, 80],
  ]);
  expect(stderr).toMatch(/cut: This file is damaged.*Endless: .*over the budget.*Fish: .*creature lab/s);
  const table = papa.parse<Record<string, string>>(await readFile(csv, 'utf8'), { header: true, skipEmptyLines: true });
  expect(table.data.map(({ name }) => name)).toEqual(['ada', 'edited', "'=1+1", 'cut', 'Endless', 'Fish']);

  const [trial] = await runJson('evaluate', ada, '--set', `levelSeed=${summary.settings.levelSeed}`);
  expect(lines[0]).toMatchObject({ run: ada, score: trial.score, seen: 'no' });
});

test("a module's champions race on unseen episodes", async () => {
  const module = ['--module', 'examples/cart-pole.js'];
  const link = '#/cart-pole?seed=1&population=10&gen=1';
  const [[line], evaluated] = await Promise.all([
    runJson('rank', link, ...module),
    runJson('evaluate', link, '--unseen', '100', ...module),
  ]);
  expect(line.score).toBeCloseTo(evaluated.at(-1).score, 9);
});
