import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HAS_SIGNALS, runCommand, runJson, startCommand } from '../support/command';
import { folderForTest } from '../support/scratch';

const train = (flags: string, ...more: string[]) => runJson('train', 'rpg', ...flags.split(' '), ...more);

test('train rpg fights every generation, and a resumed run ends as an unbroken one does', async () => {
  const folder = folderForTest();
  const file = join(folder, 'run.json');
  const [lines] = await Promise.all([
    train('--generations 30 --set player=attack'),
    train('--generations 12 --set player=attack --out', file),
  ]);
  const summary = lines.pop();
  expect(lines.map(({ generation }) => generation)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect(lines[1].player).toEqual({ health: 10, atk: 18, def: 10, magic: 10, mDef: 10 });
  expect(summary).toMatchObject({ summary: true, wins: lines.findIndex(({ won }) => !won) });
  expect((await train('--generations 18 --resume', file)).at(-1).hash).toBe(summary.hash);
});

test('play rpg reads piped lines, passes over bad ones, and sums up at the end of the input', async () => {
  const { child, ended } = startCommand('play', 'rpg', '--seed', '3');
  child.stdin.end(`dance\r\n GUARD \r\nwhy\n${'auto\n'.repeat(30)}`);
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/"dance" is not a choice.*You raise your shield.*A founder.*Fight 2\..*You won \d+ fights/s);
  expect(stdout).toContain('#/rpg?seed=3&rules=1&moves=g');
});

const ENDS = HAS_SIGNALS ? ['a loss', 'Ctrl-C'] : ['a loss'];

test.each(ENDS)('play rpg ends at %s although its input stays open', async (end) => {
  const { child, firstLine, ended } = startCommand('play', 'rpg');
  await firstLine;
  if (end === 'Ctrl-C') child.kill('SIGINT');
  else child.stdin.write('g\n'.repeat(200));
  const { status, stdout } = await ended;
  expect(status).toBe(0);
  expect(stdout).toContain(end === 'Ctrl-C' ? 'You won 0 fights.' : 'You won 0 fights, and fell to');
});

test('play refuses another lab', async () => {
  expect(await runCommand('play', 'creature')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Only rpg'),
  });
});
