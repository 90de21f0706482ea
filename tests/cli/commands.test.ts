import { expect, onTestFinished, test } from 'vitest';
import { formatLevel } from '../../src/core/platform/level-text';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { jsonLines, runCommand, startCommand } from '../support/command';
import { TASKS } from '../support/training';

test.concurrent.for([
  ['train platformer --set mutationRate=2', /mutationRate.*0 to 1/],
  ['train platformer --set elites=101', /elites.*population, 100/],
  ['train platformer --set colour=red', /"colour".*population/],
  ['train platformer --set population', /KEY=VALUE/],
  ['train platformer --preset best', /"best".*classic/],
  ['train platformer --workers 0', /--workers.*from 1 to/],
  ['train platformer --fast', /--fast/],
  ['train platformer --level a.txt --level b.txt', /--level takes one value, and is given twice/],
  ['train platformer --set elites=1 --set elites=2', /"elites" twice, as "1" and as "2"/],
  ['level solve --seed 1 --budget=5 --budget 6', /--budget takes one value/],
  ['sweep plan.json --out a --out b', /--out takes one value/],
  ['--no-open --port 0 --port 0', /--port takes one value/],
  ['train chess', /"chess".*platformer/],
  ['level show', /--seed/],
  ['serve --no-open --port 70000', /--port.*0 to 65535/],
  ['trian', /"trian".*train/],
])('%s exits with 2 and names the cause', async ([line, cause], { expect }) => {
  const { status, stdout, stderr } = await runCommand(...line.split(' '));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test.each(TASKS)('settings $lab lists every key with its default, range and meaning', async ({ lab, table }) => {
  const [text, json] = await Promise.all([runCommand('settings', lab), runCommand('settings', lab, '--json')]);
  const rows = jsonLines(json.stdout);
  expect(rows).toMatchObject(
    Object.entries(table.rows).map(([key, row]) => ({ key, default: row.default, meaning: row.meaning })),
  );
  for (const row of rows) {
    expect(text.stdout).toMatch(new RegExp(`^${row.key} +default ${row.default}; ${row.range}`, 'm'));
    expect(text.stdout).toContain(row.meaning);
  }
});

test('level show prints the grid of that seed', async () => {
  const { status, stdout } = await runCommand('level', 'show', '--seed', '7');
  expect([status, stdout]).toEqual([0, formatLevel(generateLevel(7))]);
  expect(stdout).toMatch(/^([-XEMF]{150}\n){20}$/);
});

test('serve gives the page on 127.0.0.1, and a second one on its port is told so', async () => {
  const { child, firstLine, ended } = startCommand('serve', '--no-open', '--port', '0');
  onTestFinished(async () => {
    child.kill();
    await ended;
  });
  const [address, port] = (await firstLine).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  const page = await (await fetch(address)).text();
  expect(page).toMatch(/<title>.*Evolarium/);
  const script = await fetch(new URL(page.match(/src="([^"]+\.js)"/)[1], address));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect((await fetch(`${address}nothing.js`)).status).toBe(404);
  const second = await runCommand('--no-open', '--port', port);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining(`Port ${port} is in use`)]);
});
