// Installs Evolarium outside the checkout, from a tarball and from a git URL, and uses each as a person would.
// `tarball` or `git` as an argument checks only that one.
// The tarball packs the present build, so `npm run build` comes first. The git install builds for itself.
import './check-node.cjs';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
// On Windows, npm and the commands that it installs are batch files, which Node's own `spawn` cannot start.
import spawn from 'cross-spawn';

const COMMAND = 'dist/cli/evolarium.js';
const FIXTURES = 'tests/fixtures/format-1';
const checkout = process.cwd();
const scratch = mkdtempSync(join(tmpdir(), 'evolarium-installs-'));
const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());

/** Without the variables by which `npm run` and git hooks point into the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^GIT_(DIR|INDEX|WORK)|^npm_config_(local_)?prefix/.test(name)),
);
Object.assign(env, { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' });

async function run(cwd, command, ...args) {
  const child = spawn(command, args, { cwd, env, signal: stop.signal });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  assert.equal(status, 0, `${command} ${args.join(' ')} failed:\n${stderr}${stdout}`);
  return stdout;
}

const summaryOf = (lines) => JSON.parse(lines.trim().split('\n').at(-1));

async function tarball() {
  await run(checkout, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
  return join(
    scratch,
    readdirSync(scratch).find((name) => name.endsWith('.tgz')),
  );
}

/** A new repository with the working tree as its one commit, so that the state of the checkout's own does not matter. */
async function gitUrl() {
  const copy = join(scratch, 'repository');
  const files = await run(checkout, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0')) if (existsSync(file)) cpSync(file, join(copy, file), { recursive: true });
  const settings = ['user.name=Check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-m', 'The working tree');
  return `git+${pathToFileURL(copy)}`;
}

const SOURCES = { tarball, git: gitUrl };

async function checkServing(home) {
  // Started by its script, as on Windows ending a batch file would leave the server running.
  const args = [join('node_modules', 'evolarium', COMMAND), '--no-open', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
    const [address] = String(line).match(/http:\S+/) ?? assert.fail('The server gave no address.');
    assert.match(await (await fetch(address)).text(), /<title>Evolarium/);
    // The service worker lists every file of the build.
    const worker = await (await fetch(`${address}service-worker.js`)).text();
    const files = [...worker.matchAll(/"url":"([^"]+)"/g)].map(([, file]) => file);
    assert.ok(files.includes('runs/generalist.json'), 'The build lists no generalist.');
    for (const file of files) assert.ok((await fetch(address + file, { method: 'HEAD' })).ok, `${file} is not served.`);
  } finally {
    server.kill();
    await ended;
  }
}

/** Valid as JavaScript and as TypeScript. The last call shows that the types are not `any`. */
const SCRIPT = `import { defineTask, sin, train } from 'evolarium';

const task = defineTask({
  name: 'follow',
  version: 1,
  inputs: ['angle'],
  outputs: ['guess'],
  maxSteps: 1,
  reset: (random) => ({ angle: random() }),
  observe: ({ angle }) => [angle],
  step: (state, [guess]) => ({ state, reward: -Math.abs(guess - sin(state.angle)), done: true }),
  draw: (context, { angle }, width, height) => context.fillRect(0, 0, angle * width, height),
});
const { champion } = await train({ task, generations: 20 });
const example = await train({ task: new URL(import.meta.resolve('evolarium/examples/cart-pole.js')), untilSolved: true });
console.log(JSON.stringify({ miss: Math.abs(champion.act([0.5])[0] - sin(0.5)), best: example.best, hash: example.hash }));
// @ts-expect-error
await train({ task, seed: 'one' }).catch(() => {});
`;

async function checkLibrary(home, command) {
  for (const file of ['script.mjs', 'script.mts']) writeFileSync(join(home, file), SCRIPT);
  const { miss, best, hash } = summaryOf(await run(home, process.execPath, 'script.mjs'));
  assert.ok(miss < 0.1 && best === 500, `The library's champions missed by ${miss}, and scored ${best}.`);
  const example = './node_modules/evolarium/examples/cart-pole.js';
  assert.equal(summaryOf(await run(home, command, 'train', example, '--until-solved', '--json')).hash, hash);
  const compiler = join(checkout, 'node_modules', '.bin', 'tsc');
  await run(home, compiler, '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'script.mts');
}

async function check(name, source) {
  const home = join(scratch, name);
  mkdirSync(home);
  await run(home, 'npm', 'install', '--prefix', home, await source());
  const command = join(home, 'node_modules', '.bin', 'evolarium');
  await checkServing(home);
  const [released] = JSON.parse(readFileSync(join(FIXTURES, 'commands.json'), 'utf8'));
  assert.equal(
    summaryOf(await run(FIXTURES, command, ...released.command.split(' '))).hash,
    released.lines.at(-1).hash,
  );
  const { finished, total } = summaryOf(await run(home, command, 'evaluate', 'generalist', '--unseen', '20', '--json'));
  assert.ok(total === 20 && finished > 10, `The generalist finished ${finished} of ${total} levels.`);
  await checkLibrary(home, command);
  console.log(`Installed from ${name}, evolarium serves, trains and evaluates, and its library runs and has types.`);
}

try {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
  const checks = names.map((name) => check(name, SOURCES[name]));
  await Promise.allSettled(checks);
  await Promise.all(checks);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
