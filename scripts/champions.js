/** Trains the shipped runs again with the built command: all of them, or those named. */
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { runnerImport } from 'vite';

const { shippedPath } = (await runnerImport('./src/core/lab/shipped.ts')).module;
const { LABS } = (await runnerImport('./src/labs/labs.ts')).module;
const SHIPPED_RUNS = LABS.flatMap(({ shipped = [] }) => shipped);
const names = SHIPPED_RUNS.map(({ name }) => name);
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`error: No run named "${unknown}" ships. The names are: ${names.join(', ')}.`);
  process.exit(2);
}

for (const { name, lab, train } of SHIPPED_RUNS) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const out = `public/${shippedPath(name)}`;
  const args = ['train', lab, ...train.split(' '), '--out', out];
  mkdirSync(dirname(out), { recursive: true });
  console.log(`\nevolarium ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, ['dist/cli/evolarium.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
