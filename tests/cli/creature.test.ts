import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { planFiles } from '../../src/cli/sweep/plan-paths';
import { creatureCommand } from '../../src/labs/creature/command';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { LABS } from '../../src/labs/labs';
import { jsonLines, startCommandIn } from '../support/command';
import { binaryDesign } from '../support/designs';
import { folderForFile } from '../support/scratch';

const folder = folderForFile();
const run = (line) => startCommandIn(folder, ...line.split(' ')).ended;
const json = async (line) => jsonLines((await run(`${line} --json`)).stdout);
const TRAIN = 'train creature --workers 1 --generations';

writeFileSync(join(folder, 'stool.creat'), binaryDesign({ extras: true }));
writeFileSync(join(folder, 'cut.creat'), binaryDesign().subarray(0, 50));

test.concurrent('body show prints JSON that reads back the same, with notes on stderr', async ({ expect }) => {
  const shown = await run('body show stool.creat');
  expect([shown.status, shown.stderr]).toEqual([0, expect.stringMatching(/^note: Left out 1 wing/)]);
  writeFileSync(join(folder, 'shown.json'), shown.stdout);
  expect(await run('body show shown.json')).toEqual({ ...shown, stderr: '' });
});

test.concurrent('a body from a file trains, and evaluate and ablate agree with the summary', async ({ expect }) => {
  const lines = await json(`${TRAIN} 2 --body stool.creat --out stool.json`);
  const number = expect.any(Number);
  const row = { best: number, mean: number, species: number, coverage: number };
  const { best, coverage } = lines[1];
  expect(lines).toMatchObject([
    { generation: 0, ...row },
    { generation: 1, ...row },
    { summary: true, best, coverage, bodyLength: 2.5, seconds: number, hash: expect.stringMatching(/^\w{32}$/) },
  ]);
  const [trials, parts] = await Promise.all([json('evaluate stool.json'), json('ablate stool.json')]);
  expect(trials).toMatchObject([
    { level: 'run', score: best },
    { summary: true, total: 1, score: best },
  ]);
  expect(parts.map(({ part }) => part)).toContain('Clock');
  expect(parts[0]).toHaveProperty('name');
  expect(parts.filter(({ part, name }) => /^\w+ \d+ touch$/.test(part) && !/\d/.test(name))).not.toEqual([]);
  for (const { score, loss } of parts) expect(score + loss).toBeCloseTo(best, 9);
});

test.concurrent('a shipped run resumes with an edited body, and keeps its brain', async ({ expect }) => {
  const { biped } = STARTERS;
  writeFileSync(join(folder, 'renamed.json'), JSON.stringify({ ...biped, name: 'Renamed' }));
  const [{ score }] = await json('evaluate biped');
  const [first] = await json(`${TRAIN} 1 --resume biped --body renamed.json --out more.json`);
  expect(first.generation).toBe(200);
  expect(first.best).toBeGreaterThanOrEqual(score);
  const { changes } = JSON.parse(readFileSync(join(folder, 'more.json'), 'utf8')).recipe;
  expect(changes).toEqual([{ generation: 200, key: 'body', value: expect.stringMatching(/Renamed$/) }]);
});

test.concurrent('train warns of a locked body and says that it is stuck, and body fix mends it', async ({ expect }) => {
  writeFileSync(join(folder, 'locked.json'), readFileSync('tests/fixtures/bodies/locked-triangle.json'));
  const [trained, fixed] = await Promise.all([
    run(`${TRAIN} 1 --body locked.json --json`),
    run('body fix locked.json'),
  ]);
  expect(trained.stderr).toMatch(/^warning: .*no muscle can move the body/);
  expect(jsonLines(trained.stdout)[1]).toMatchObject({ stuck: 'locked', mend: expect.stringContaining('body fix') });
  writeFileSync(join(folder, 'free.json'), fixed.stdout);
  expect([fixed.status, fixed.stderr]).toEqual([0, expect.stringMatching(/^mended: /)]);
  expect(await run('body fix free.json')).toEqual({ ...fixed, stderr: 'note: There is nothing to mend.\n' });
});

test.concurrent('a file wins over a name, and a folder does not', async ({ expect }) => {
  writeFileSync(join(folder, 'hopper'), binaryDesign());
  mkdirSync(join(folder, 'swimmer'));
  expect((await run('evaluate hopper')).stderr).toMatch(/hopper: This is not an Evolarium run/);
  expect(JSON.parse((await run('body show swimmer')).stdout)).toEqual({ format: 1, ...STARTERS.swimmer });
});

test.concurrent('a starter that body show has printed trains as its name does', async ({ expect }) => {
  writeFileSync(join(folder, 'printed.json'), (await run('body show biped')).stdout);
  const summaryOf = async (body) => (await json(`${TRAIN} 1 --preset hopper --set population=4 --body ${body}`))[1];
  const [file, name] = await Promise.all(['printed.json', 'biped'].map(summaryOf));
  expect(file.hash).toBe(name.hash);
});

test.concurrent("a file's task wins over a preset, and loses to one that is given", async ({ expect }) => {
  writeFileSync(join(folder, 'eel.json'), JSON.stringify({ ...STARTERS.swimmer, name: 'Eel', task: 'swim' }));
  const taskOf = async (flags, out) => {
    await run(`${TRAIN} 1 --set population=4 --body eel.json ${flags} --out ${out}`);
    return JSON.parse(readFileSync(join(folder, out), 'utf8')).recipe.settings.task;
  };
  const files = planFiles(new Map([['creature', creatureCommand]]), folder, {});
  const planned = async (set) => {
    const plan = { lab: 'creature', generations: 1, seeds: 1, set, vary: { body: ['eel.json', 'biped'] } };
    return (await parsePlan(LABS, JSON.stringify(plan), files)).variants.map(({ settings }) => settings.task);
  };
  const [preset, given, fixed] = await Promise.all([
    taskOf('--preset hopper', 'eel-1.json'),
    taskOf('--set task=run', 'eel-2.json'),
    run('body fix eel.json'),
  ]);
  expect([preset, given, JSON.parse(fixed.stdout).task]).toEqual(['swim', 'run', 'swim']);
  expect(await planned({})).toEqual(['swim', 'run']);
  expect(await planned({ task: 'jump' })).toEqual(['jump', 'jump']);
});

test.concurrent.for([
  ['body show cat', /"cat".*quadruped/],
  ['body show cut.creat', /cut\.creat: This file is cut short/],
  ['body fix biped --task fly', /task must be .*"fly"/],
  ['evaluate cat', /"cat".*quadruped/],
  ['train platformer --body biped', /--body is for the creature lab/],
  ['train creature --body biped --set body=biped', /not both/],
])('%s exits with 2 and names the cause', async ([line, cause], { expect }) => {
  expect(await run(line)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
