import { join } from 'node:path';
import { expect, test } from 'vitest';
import { environment } from '../../src/index';
import { routeIn } from '../../src/persistence/link-run';
import { importText, playOut } from '../support/champions';
import { runCommand, runJson } from '../support/command';
import { folderForTest } from '../support/scratch';

const QUERY = 'seed=7&population=20&at=1:mutationRate:0.2&gen=2&rules=1';
/** It would take hours to recompute. */
const FAR = '#/platformer?seed=1&gen=900000';
const LINK = `#/platformer?${QUERY}`;

test('a link is read as people paste it', () => {
  const whole = `https://example.org/app/${LINK}`;
  const escaped = whole.replace(/[#?=&]/g, '\\$&');
  const pasted = [
    LINK,
    ` ${whole}\r\n`,
    `<${whole}>`,
    `“${LINK}”`,
    `[run](${whole}).`,
    `localhost:4680/${LINK}`,
    escaped,
  ];
  pasted.push(whole.replaceAll('&', '&amp;'), whole.replace('popul', 'popul\n  '));
  for (const text of pasted) expect(routeIn(text), text).toEqual({ lab: 'platformer', query: QUERY });
  expect(routeIn('runs/Seed #7.json')).toBeNull();
  expect(() => routeIn('https://example.org/run.json')).toThrow('Nothing is fetched');
});

test('a link stands for the run that it opens', async () => {
  const file = join(folderForTest(), 'run.json');
  const train = async (...args: string[]) => (await runJson('train', 'platformer', '--workers', '1', ...args)).at(-1);
  await train('--seed', '7', '--set', 'population=20', '--generations', '1', '--out', file);
  const [straight, resumed] = await Promise.all([
    train('--resume', file, '--set', 'mutationRate=0.2', '--generations', '3'),
    train('--resume', LINK, '--generations', '1'),
  ]);
  expect(resumed).toMatchObject({ generations: 4, hash: straight.hash });
});

test("a link to a shipped run opens it, and its export earns evaluate's score under other settings too", async () => {
  const link = '#/creature?run=hopper';
  const [exported, [weaker]] = await Promise.all([
    runCommand('export', link, '--format', 'js'),
    runJson('evaluate', 'hopper', '--set', 'strength=300'),
  ]);
  const { act, settings, score } = await importText(exported.stdout);
  expect(playOut(environment('creature', settings), act).info.score).toBe(score);
  expect(playOut(environment('creature', { ...settings, strength: 300 }), act).info.score).toBe(weaker.score);
  expect(weaker.score).toBeLessThan(score);
});

test('links of the labs with no population go on from where they open', async () => {
  const [resumed, straight] = await Promise.all([
    runJson('train', 'aria', '--resume', '#/aria?seed=3&played=1'),
    runJson('train', 'aria', '--seed', '3'),
  ]);
  expect(resumed.at(-1).hash).toBe(straight.at(-1).hash);
});

test('--set levelSeed tries a generalist on that one level', async () => {
  const lines = await runJson('evaluate', 'generalist', '--set', 'levelSeed=7');
  expect(lines).toMatchObject([{ level: 'seed 7' }, { total: 1 }]);
});

test.concurrent.each([
  [['ablate', '#/platformer?gen=3'], 'It has no seed'],
  [['train', 'creature', '--resume', LINK], 'It is for the lab "platformer", not for creature.'],
  [['evaluate', 'biped', '--set', 'hidden=3'], 'hidden shaped the champion from the start'],
  [['evaluate', 'biped', '--set', 'optimizer=cma'], 'optimizer only steers the training'],
  [['evaluate', FAR, '--set', 'patience=soon'], 'error: patience must be'],
  [['evaluate', FAR, 'gone.txt'], 'error: gone.txt: There is no such file'],
  [['train', 'platformer', '--resume', FAR, '--set', 'optimiser=neat'], 'Did you mean optimizer?'],
  [['train', 'platformer', '--resume', FAR, '--set', 'hidden=3'], 'error: hidden'],
])('%j is refused', async (args, cause) => {
  expect(await runCommand(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
