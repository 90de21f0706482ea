import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import papa from 'papaparse';
import { expect, test } from 'vitest';
import { pageOf } from '../../src/cli/report/page';
import { studyOf } from '../../src/cli/report/study';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { median } from '../../src/core/statistics';
import { LABS } from '../../src/labs/labs';
import { jsonLines, runCommand } from '../support/command';
import { expectRefusal, outcome, PLAN, scratchSweep, start } from './sweeps';

test('a report holds every run, and says when some are missing', async () => {
  const sweep = scratchSweep({ ...PLAN, seeds: 7 });
  const { runs } = await outcome(sweep.start());
  const written = (name: string) => readFileSync(join(sweep.out, name), 'utf8');

  const [first, second, summary] = jsonLines((await runCommand('report', sweep.out, '--json')).stdout);
  for (const line of [first, second]) {
    expect(line.median).toBe(median(runs.filter(({ variant }) => variant === line.variant).map(({ best }) => best)));
  }
  expect(second.differenceLow).toBeLessThanOrEqual(second.difference);
  expect(second.sentence).toMatch(/luck|no difference/);
  expect(summary).toMatchObject({ summary: true, runs: 14, complete: true });
  const rows = papa.parse(written('runs.csv'), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  expect(rows).toEqual(runs.map(({ varied, ...run }) => ({ ...run, ...varied })));
  expect(written('report.html').match(/<title>Seed \d/g)).toHaveLength(14);
  expect(written('report.html')).not.toMatch(/<script|https?:|url\(|@import|src=|NaN|partial/);

  const [gone, damaged] = sweep.files();
  rmSync(gone);
  writeFileSync(damaged, '');
  const partial = await runCommand('report', sweep.out);
  expect(partial.status).toBe(0);
  expect(partial.stderr).toContain(`${damaged}: This file is damaged.`);
  for (const text of [partial.stdout, written('report.html')]) expect(text).toMatch(/partial, with 12 of 14 runs/);
});

test('a folder with no sweep is refused', async () => {
  await expectRefusal(start('report', scratchSweep().folder), /There is no sweep here/);
});

/** A study of made-up runs: one for each `[variant, seed, cost]`, all with one score. */
async function study(made: number[][], name = 'plain') {
  const plan = await parsePlan(LABS, JSON.stringify(PLAN));
  plan.variants[1].name = name;
  const results = made.map(([variant, seed, cost]) => {
    const end = { cost, best: 5, succeeded: false };
    const curve = [
      { generation: 0, ...end, cost: 10 },
      { generation: 1, ...end },
    ];
    return {
      variant: plan.variants[variant].name,
      seed,
      curve,
      ...end,
      allowed: cost,
      scale: '',
      summary: {},
      hash: '',
    };
  });
  return studyOf(plan, results);
}

test('a name stays text on the page', async () => {
  const page = pageOf(
    await study(
      [
        [0, 1, 20],
        [1, 1, 20],
      ],
      '"><img src=x>',
    ),
  );
  expect(page).not.toContain('<img');
  expect(page).toContain('&#34;&#62;&#60;img src=x&#62;');
});

test.each([
  [[], /0 of 4 runs/],
  [[[0, 1, 20]], /1 of 4 runs/],
  [
    [
      [0, 1, 20],
      [1, 2, 20],
    ],
    /Each stands alone/,
  ],
  [
    [
      [0, 1, 20],
      [1, 1, 40],
    ],
    /read at equal cost: 20 attempts/,
  ],
])('the page for the runs %j says what limits it', async (made, words) => {
  const page = pageOf(await study(made));
  expect(page).toMatch(words);
  expect(page).not.toMatch(/NaN|Infinity|undefined/);
});
