import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, runCommand } from '../support/command';

async function untilSolved(lab, ...flags) {
  const { status, stdout, stderr } = await runCommand(
    'train',
    lab,
    '--until-solved',
    '--workers=1',
    '--json',
    ...flags,
  );
  const lines = jsonLines(stdout);
  return { status, stderr, summary: lines.pop(), lines };
}

test('it stops at the first finish, and a resumed run goes on only at a new goal', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'run.json');
  const { summary, lines } = await untilSolved('platformer', '--out', file);
  expect(lines.findIndex(({ finished }) => finished > 0)).toBe(lines.length - 1);
  expect(summary).toMatchObject({ solved: true, generations: lines.length });

  const again = await untilSolved('platformer', '--resume', file);
  expect(again).toMatchObject({ status: 0, lines: [], summary: { solved: true, hash: summary.hash } });
  const moved = await untilSolved('platformer', '--resume', file, '--set', 'levelSeed=7', '--generations', '1');
  expect(moved).toMatchObject({ status: 0, lines: [{ finished: 0 }], summary: { solved: false } });
  expect(moved.stderr).toContain('ended before it was solved');
});

test('Aria is solved when she has finished every level, and the arena is refused', async () => {
  const { summary } = await untilSolved('aria');
  expect(summary).toMatchObject({ solved: true, finished: summary.levels });
  const { status, stderr } = await runCommand('train', 'rpg', '--until-solved');
  expect([status, stderr]).toEqual([2, expect.stringContaining('--until-solved has no meaning for rpg')]);
});
