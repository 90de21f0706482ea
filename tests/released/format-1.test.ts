/** What people stored and scripted with format 1 gives the same results in every later version. */
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, test } from 'vitest';
import { jsonLines, startCommandIn } from '../support/command';

const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
cpSync('tests/fixtures/format-1', folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

// Later versions may add fields to a line.
test.for(JSON.parse(readFileSync(join(folder, 'commands.json'), 'utf8')))(
  '$command',
  async ({ command, lines }, { expect }) => {
    const { status, stdout } = await startCommandIn(folder, ...command.split(' ')).ended;
    expect([status, jsonLines(stdout)]).toMatchObject([0, lines]);
  },
);
