import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HAS_SIGNALS, jsonLines } from '../support/command';
import { climb, moduleFolder, seek } from '../support/modules';
import { expectRefusal } from '../sweep/sweeps';

const CLIMBING = '--module climb.js --set optimizer=climb --set population=8 --workers 1';

test('a task module trains to one hash at any worker count, resumes, and serves the other commands', async () => {
  const chatty = seek(`reset(random) { console.log('hello'); return task.reset(random); }`);
  const { lines, summary, start } = moduleFolder({
    'seek.js': `${chatty}\nprocess.stdout.write('loaded'); setInterval(() => {}, 1000);`,
    'package.json': '{"type": "commonjs"}',
  });
  const [whole] = await Promise.all([
    summary('train ./seek.js --generations 4 --workers 2'),
    summary('train .\\seek.js --generations 2 --workers 1 --out run.json'),
  ]);
  // 50 brains in 2 episodes a generation, and 20 to validate in each but the first.
  expect(whole).toMatchObject({ lab: 'seek', evaluations: 460, firstSolved: 1 });
  const [resumed, evaluated, parts, settings, exported] = await Promise.all([
    summary('train seek --module seek.js --resume run.json --generations 2 --workers 1'),
    summary('evaluate run.json --module seek.js --unseen 3'),
    lines('ablate run.json --module seek.js'),
    lines('settings seek.js --module climb.js'),
    start('export run.json --module seek.js').ended,
  ]);
  expect(resumed).toMatchObject({ hash: whole.hash, best: whole.best, evaluations: 460 });
  expect(evaluated.total).toBe(3);
  expect(parts.map(({ part }) => part)).toContain('gap');
  expect(settings.find(({ key }) => key === 'optimizer').options).toContain('climb');
  expect(JSON.parse(exported.stdout).task).toBe('seek');
});

test("a user's optimiser resumes to the bit on a lab, and its run says which module it needs", async () => {
  const { summary, start } = moduleFolder({ 'newer.js': climb('version: 2') });
  const [whole] = await Promise.all([
    summary(`train creature ${CLIMBING} --generations 3`),
    summary(`train creature ${CLIMBING} --generations 1 --out run.json`),
  ]);
  const [resumed] = await Promise.all([
    summary('train creature --module climb.js --resume run.json --generations 2 --workers 1'),
    expectRefusal(
      start('evaluate run.json'),
      /needs version 1 of the optimiser "climb", so pass its module with --module/,
    ),
    expectRefusal(start('ablate run.json --module newer.js'), /"climb", and the module given is version 2/),
  ]);
  expect(resumed.hash).toBe(whole.hash);
});

test('a task that gives no score to reach is never said to be solved or unfinished', async () => {
  const { start } = moduleFolder({ 'open.js': seek('solved: undefined') });
  await expectRefusal(start('train open.js --until-solved'), /--until-solved needs the score that counts as success/);
  await start('train open.js --generations 1 --workers 1 --out run.json').ended;
  const { stdout } = await start('evaluate run.json --module open.js --unseen 12').ended;
  expect(stdout).toMatch(/^Mean score \S+ in 12 unseen episodes.\n$/);
});

test('a sweep names a setting that has no effect in any variant', async () => {
  const vary = { optimizer: ['climb', 'cma'], elites: [1] };
  const plan = { lab: 'seek', generations: 1, seeds: 1, set: { sigma: 1 }, vary };
  const { start } = moduleFolder({ 'plan.json': JSON.stringify(plan) });
  const { stderr } = await start('sweep plan.json --out runs --workers 1 --module seek.js --module climb.js').ended;
  expect(stderr.match(/\w+ has no effect/g)).toEqual(['elites has no effect']);
});

test('a run refuses a task that is missing or changed', async () => {
  const { summary, start, folder } = moduleFolder({ 'other.js': seek(`inputs: ['distance']`) });
  await summary('train seek.js --generations 1 --workers 1 --out run.json');
  expect(readFileSync(join(folder, 'run.json'), 'utf8')).not.toContain('seek.js');
  await Promise.all([
    expectRefusal(
      start('evaluate run.json'),
      /needs version 1 of the task "seek", so pass its module with --module FILE/,
    ),
    expectRefusal(
      start('train other.js --resume run.json'),
      /inputs \["gap"\], and the module given has \["distance"\]/,
    ),
  ]);
});

test('a file that is no module is refused with the cause', async () => {
  const files = {
    'syntax.js': ['const a = 1;\nconst = 2;', /syntax.js: Line 2: SyntaxError/],
    'common.js': ["const { defineTask } = require('evolarium');", /common.js: This is CommonJS/],
    'typed.ts': ['', /typed.ts: This is TypeScript/],
    'named.js': ['export const task = 1;', /named.js: It has no default export/],
    'waits.js': ['await new Promise(() => {});', /waits.js: It never finishes loading/],
    'clash.js': [seek(`name: 'aria'`), /clash.js: The name "aria" is that of a built-in lab/],
  } as const;
  const { start } = moduleFolder(Object.fromEntries(Object.entries(files).map(([name, [text]]) => [name, text])));
  await Promise.all([
    ...Object.entries(files).map(([name, [, words]]) => expectRefusal(start(`train ./${name}`), words)),
    expectRefusal(start('train gone.js'), /gone.js: There is no such file/),
    expectRefusal(start('train climb.js'), /--module climb.js --set optimizer=climb/),
    expectRefusal(start('train seek'), /There is no lab "seek". The labs are: platformer.*as in .\/seek.js/),
  ]);
});

/** Its `step` does this in generation 3 on one worker: after the first, a generation has one new brain. */
const failing = (code: string) =>
  `let steps = 0;\n${seek(`settings: { episodes: 0, population: 2, optimizer: 'random' }, step(...given) { if (++steps > 40) { ${code} } return task.step(...given); }`)}`;

test('a fault arrives whole from a worker, once, and the run so far is kept', async () => {
  const { start, folder } = moduleFolder({ 'bad.js': failing(`console.log('once'); throw new Error('Oops');`) });
  const { status, stderr } = await start('train bad.js --seed 7 --workers 1 --out run.json').ended;
  expect(stderr).toMatch(
    /^once\nThe run so far is in run.json.\nerror: seek: step\(\) threw: Oops \(generation 3, seed 7.*\n$/,
  );
  expect(status).toBe(2);
  expect(JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')).generations).toBe(3);
});

describe.runIf(HAS_SIGNALS)('Ctrl-C ends a function that never returns', () => {
  const HANG = `console.error('stuck'); for (;;);`;

  test.each([
    ['step', 'stuck.js --workers 1', 'stuck.js', failing(HANG)],
    [
      'ask',
      `seek.js ${CLIMBING}`,
      'climb.js',
      climb(`ask(state, random) { if (state.round === 3) { ${HANG} } return optimizer.ask(state, random); }`),
    ],
  ])('%s, and the run so far is kept', async (_, args, name, text) => {
    const { start, folder } = moduleFolder({ [name]: text });
    const { child, says, ended } = start(`train ${args} --out run.json --json`);
    await says(/stuck/);
    child.kill('SIGINT');
    const { status, stdout } = await ended;
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject([{}, {}, { generation: 2 }, { summary: true, generations: 3 }]);
    expect(JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8')).generations).toBe(3);
  });

  test('in a sweep', async () => {
    const plan = JSON.stringify({ lab: 'seek', generations: 3, seeds: 2 });
    const { start } = moduleFolder({ 'stuck.js': failing(HANG), 'plan.json': plan });
    const { child, says, ended } = start('sweep plan.json --out out --module stuck.js --workers 1');
    await says(/stuck/);
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('out holds 1 of 2 runs') });
  });
});
