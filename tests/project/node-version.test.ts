import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

function checkAs(version: string) {
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['-e', `${pretend}; require('./scripts/check-node.cjs')`], { encoding: 'utf8' });
}

test("engines is Vite's range, and is checked first by whatever installs or builds", () => {
  const { engines, scripts } = read('package.json');
  expect(engines.node).toBe(read('node_modules/vite/package.json').engines.node);
  for (const name of ['start', 'test', 'prepare']) expect(scripts[name]).toMatch(/^node scripts\/check-node\.cjs && /);
});

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s is let through', (version) => {
  expect(checkAs(version)).toMatchObject({ status: 0, stderr: '' });
});

test.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0'])('Node %s is told which it needs', (version) => {
  const stderr = expect.stringContaining(`needs Node 20 from 20.19, or 22.12 or later. This is Node ${version}.`);
  expect(checkAs(version)).toMatchObject({ status: 1, stderr });
});
