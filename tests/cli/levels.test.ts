import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, startCommandIn } from '../support/command';
import { folderForFile } from '../support/scratch';

const folder = folderForFile();
const run = (line) => startCommandIn(folder, ...line.split(' ')).ended;
const json = async (line) => jsonLines((await run(`${line} --json`)).stdout);

const grid = (...rows) => [...Array(5).fill('-'.repeat(24)), ...rows].map((row) => `${row}\n`).join('');
const WALL = grid('--------XX--------------', 'M-------XX------------F-', 'XXXXXXXXXXXXXX--XXXXXXXX');
writeFileSync(join(folder, 'wall.txt'), WALL.replaceAll('XX-', '<>-').replaceAll('\n', '\r\n'));
writeFileSync(join(folder, 'gulf.txt'), grid('M---------------------F-', 'XX--------------------XX'));
writeFileSync(join(folder, 'gap.txt'), grid('-M--------------------F-', 'XXXXXXXX-------XXXXXXXXX'));
writeFileSync(join(folder, 'back.txt'), grid('F--------------------M--', 'XXXXXXXXXXXXXXXXXXXXXXXX'));
writeFileSync(join(folder, 'typo.txt'), 'M--\nXxX\n');

test('level show writes a file in our characters', async () => {
  expect(await run('level show wall.txt')).toMatchObject({ status: 0, stdout: WALL });
});

test('level solve answers yes, no, or that it gave up', async () => {
  const [lines, short] = await Promise.all([
    json('level solve wall.txt gulf.txt'),
    json('level solve --seed 3 --budget 10'),
  ]);
  expect([...lines, ...short]).toEqual([
    { level: 'wall.txt', solvable: true, frames: expect.any(Number) },
    {
      level: 'gulf.txt',
      solvable: false,
      frames: null,
      furthest: 1,
      reason: expect.stringMatching('gap of 20'),
      solvableWith: null,
    },
    { level: 'seed 3', solvable: null, frames: null },
  ]);
});

test('the speed that level solve offers works, and train warns without it', async () => {
  const train = 'train platformer --level gap.txt --generations 1 --set population=10';
  const ran = await Promise.all(
    ['level solve gap.txt', train].flatMap((line) => [run(line), run(`${line} --set runSpeed=5`)]),
  );
  const offer = /column 7, before a gap of 7 tiles\.\s.*With --set runSpeed=5 there is a way/;
  expect(ran).toMatchObject([
    { status: 0, stdout: expect.stringMatching(offer) },
    { status: 0, stdout: expect.stringMatching('can be finished') },
    { status: 0, stderr: expect.stringMatching(offer) },
    { status: 0, stderr: expect.not.stringMatching('warning') },
  ]);
});

test('a champion trained on a file scores the same when it is evaluated on that file', async () => {
  const trained = await json('train platformer --preset explorer --level wall.txt --generations 8 --out run.json');
  const { best } = trained.at(-1);
  expect(await json('evaluate run.json wall.txt gulf.txt')).toMatchObject([
    { level: 'wall.txt', ending: 'goal', score: best },
    { level: 'gulf.txt', ending: expect.not.stringMatching('goal') },
    { summary: true, finished: 1, total: 2 },
  ]);
});

test('on unseen levels the shipped generalist finishes, and a champion of one level does not', async () => {
  await run('train platformer --generations 40 --workers 1 --out classic.json');
  const [generalist, classic] = await Promise.all([
    json('evaluate generalist --unseen 200'),
    json('evaluate classic.json --unseen 200'),
  ]);
  expect(new Set(generalist.slice(0, -1).map(({ level }) => level)).size).toBe(200);
  expect(generalist.at(-1).finished).toBe(generalist.filter(({ ending }) => ending === 'goal').length);
  expect(generalist.at(-1).finished).toBeGreaterThanOrEqual(196);
  expect(classic.at(-1).finished).toBeLessThan(20);
});

test.concurrent.for([
  ['level solve wall.txt typo.txt', /typo\.txt: Line 2, column 2/],
  ['level solve wall.txt --set population=5', /takes runSpeed, jumpSpeed and levelStyle/],
  ['level show wall.txt --set levelStyle=rugged', /levelStyle goes with --seed/],
  ['level show wall.txt --seed 1', /not both/],
  ['train platformer --level back.txt', /back\.txt.*right of/],
  ['train creature --level wall.txt', /--level/],
  ['evaluate swimmer --unseen 5', /no unseen courses/],
  ['evaluate biped wall.txt', /Level files.*platformer/],
])('%s exits with 2 before any work', async ([line, cause], { expect }) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
