/** What people stored and scripted with each released format gives the same results in every later version. */
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, test } from 'vitest';
import { jsonLines, startCommandIn } from '../support/command';

describe.for(['format-1', 'format-2'])('%s', (format) => {
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  cpSync(`tests/fixtures/${format}`, folder, { recursive: true });
  afterAll(() => rmSync(folder, { recursive: true }));

  // Later versions may add fields to a line.
  test.for(JSON.parse(readFileSync(join(folder, 'commands.json'), 'utf8')))(
    '$command',
    async ({ command, lines }, { expect }) => {
      const { status, stdout } = await startCommandIn(folder, ...command.split(' ')).ended;
      expect([status, jsonLines(stdout)]).toMatchObject([0, lines]);
    },
  );
});
