import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { climb, moduleFolder, seek } from '../support/modules';
import { startRedis } from '../support/redis';
import { expectRefusal, outcome } from './sweeps';

const PLAN = JSON.stringify({ lab: 'seek', generations: 3, seeds: 2, vary: { optimizer: ['ga', 'climb'] } });
const MODULES = '--module seek.js --module climb.js --workers 1';
const BAD = seek('observe: () => [NaN]');
const FAULT = /optimizer=ga.*: seek: observe\(\) returned NaN for "gap" \(generation 0, seed 1/;

test("a sweep compares a user's optimiser with ours on a user's task, and is held to their versions", async () => {
  const { start, lines, summary, write } = moduleFolder({ 'plan.json': PLAN });
  const [{ runs }, trained] = await Promise.all([
    outcome(start(`sweep plan.json --out out ${MODULES} --json`)),
    summary(`train seek ${MODULES} --set optimizer=climb --generations 3`),
    expectRefusal(start('sweep plan.json --out out'), /no lab "seek".*--module FILE/),
    expectRefusal(start('sweep plan.json --out out --module seek.js'), /optimizer must be.*--module FILE/),
  ]);
  expect(runs[0]).toMatchObject({ variant: 'optimizer=climb', hash: trained.hash, cost: trained.evaluations });
  write('climb.js', climb('version: 2'));
  write('seek.js', BAD);
  const [report] = await Promise.all([
    lines('report out'),
    expectRefusal(
      start(`sweep plan.json --out out ${MODULES}`),
      /version 1 of the optimiser "climb", and .* version 2/,
    ),
    expectRefusal(start(`sweep plan.json --out bad ${MODULES}`), FAULT),
  ]);
  expect(report).toMatchObject([{ variant: 'optimizer=ga' }, { variant: 'optimizer=climb' }, { complete: true }]);
});

test.runIf(process.env.CI || which.sync('redis-server', { nothrow: true }))(
  "a queue's worker refuses the runs whose modules it lacks, and another does them",
  async () => {
    const { url, stop } = await startRedis();
    onTestFinished(stop);
    const { start } = moduleFolder({ 'plan.json': PLAN, 'bad.js': BAD });
    const local = outcome(start(`sweep plan.json --out local ${MODULES} --json`));
    const lacking = start(`worker --queue ${url} --workers 1`);
    const able = start(`worker --queue ${url} ${MODULES}`);
    await Promise.all([lacking, able].map(({ says }) => says(/Taking runs/)));
    const queued = await outcome(start(`sweep plan.json --out queued --queue ${url} ${MODULES} --json`));
    expect(queued.runs).toEqual((await local).runs);
    expect(queued.stderr).toMatch(
      /refused .* needs version 1 of the task "seek", so pass its module with --module FILE/,
    );

    for (const { child } of [lacking, able]) child.kill('SIGINT');
    await Promise.all([lacking.ended, able.ended]);
    start(`worker --queue ${url} --module bad.js --module climb.js --workers 1`);
    await expectRefusal(start(`sweep plan.json --out bad --queue ${url} ${MODULES}`), FAULT);
  },
);
