/** A sweep's folder whose files have right checksums and wrong shapes. */
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pageOf } from '../../src/cli/report/page';
import { describePlan, studyOf } from '../../src/cli/report/study';
import { readFolderPlan, readRun } from '../../src/cli/sweep/folder';
import { keyedSpecs } from '../../src/cli/sweep/records';
import { InputError } from '../../src/core/input-error';
import { digest } from '../../src/core/typed-json';
import { damagesTo } from '../support/damage';
import { folderForTest } from '../support/scratch';

const FIXTURE = 'tests/fixtures/format-1/sweep';

async function reportOf(folder) {
  const plan = await readFolderPlan(folder);
  const results = await Promise.all(keyedSpecs(plan).map((spec) => readRun(folder, spec, () => {})));
  return describePlan(plan) + pageOf(studyOf(plan, results.filter(Boolean)));
}

test.for(['evolarium-sweep.json', `runs/${readdirSync(`${FIXTURE}/runs`)[0]}`])('seeded damage to %s', async (name) => {
  const folder = folderForTest();
  cpSync(FIXTURE, folder, { recursive: true });
  const { format, checksum, ...whole } = JSON.parse(readFileSync(join(folder, name), 'utf8'));
  for (const { path, value, damaged } of damagesTo(whole, 1)) {
    const what = `${path.join('.')} = ${JSON.stringify(value)}`;
    const sweep = JSON.parse(JSON.stringify({ format, ...damaged }));
    writeFileSync(join(folder, name), JSON.stringify({ ...sweep, checksum: digest({ sweep }) }));
    const outcome = await reportOf(folder).catch((error) => error);
    if (typeof outcome === 'string') expect(outcome, what).not.toMatch(/NaN|undefined|Infinity/);
    else {
      expect(outcome, what).toBeInstanceOf(InputError);
      expect(outcome.message, what).toContain(`In this plan, ${path[0]}`);
    }
  }
});
