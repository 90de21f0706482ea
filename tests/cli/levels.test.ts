import { copyFileSync, writeFileSync } from 'node:fs';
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
writeFileSync(join(folder, 'typo.txt'), 'M--\nX~X\n');
copyFileSync('tests/fixtures/levels/other-legend.txt', join(folder, 'other.txt'));
writeFileSync(join(folder, 'large.ldtk'), `{"jsonVersion": "1.5.3", "levels": [${'0, '.repeat(500_000)}0]}`);

test('another legend is refused once, with flags that read it in every command', async () => {
  const { status, stderr } = await run('level show other.txt');
  const tiles = '--tile c=air --tile pP=ground --tile e=enemy';
  expect([status, stderr]).toEqual([2, expect.stringMatching(`"p" is not .* "P", "e" and "c".*A guess: ${tiles}\n`)]);
  const plan = { lab: 'platformer', generations: 1, seeds: 1, set: { population: 10 } };
  writeFileSync(join(folder, 'plan.json'), JSON.stringify({ ...plan, vary: { level: ['other.txt', 'wall.txt'] } }));
  const [shown, ...others] = await Promise.all(
    [
      'level show other.txt --tile z=air',
      'level solve other.txt',
      'train platformer --level other.txt --generations 1 --workers 1',
      'evaluate generalist other.txt',
      'rank generalist --level other.txt',
      'sweep plan.json --out swept --workers 1 --json',
    ].map((line) => run(`${line} ${tiles}`)),
  );
  expect(shown).toMatchObject({
    stdout: expect.stringContaining('M----XX---E---F-'),
    stderr: expect.stringMatching('No level has "z"'),
  });
  expect(others.map((each) => each.status)).toEqual([0, 0, 0, 0, 0]);
  expect(others[4].stdout).toContain('level=other.txt');
});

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
  ['level show large.ldtk', /This is an LDtk project/],
  ['train platformer --tile p=ground', /there is none.*--level FILE/],
  ['level show wall.txt --seed 1', /not both/],
  ['train platformer --level back.txt', /back\.txt.*right of/],
  ['train creature --level wall.txt', /--level/],
  ['evaluate swimmer --unseen 5', /no unseen courses/],
  ['evaluate biped wall.txt', /Level files.*platformer/],
])('%s exits with 2 before any work', async ([line, cause], { expect }) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
