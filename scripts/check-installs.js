// Installs Evolarium outside the checkout, from a tarball and from a git URL, and uses each as a person would.
// The tarball packs the present build, so `npm run build` comes first. The git install builds for itself.
import './check-node.cjs';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
// On Windows, npm and the commands that it installs are batch files, which Node's own `spawn` cannot start.
import spawn from 'cross-spawn';

const COMMAND = 'dist/cli/evolarium.js';
const TRAIN = ['train', 'platformer', '--generations', '3', '--json'];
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
  assert.equal(status, 0, `${command} ${args.join(' ')} failed:\n${stderr}`);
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

async function check(name, source, hash) {
  const home = join(scratch, name);
  mkdirSync(home);
  await run(home, 'npm', 'install', '--prefix', home, await source());
  const command = join(home, 'node_modules', '.bin', 'evolarium');
  await checkServing(home);
  assert.equal(summaryOf(await run(home, command, ...TRAIN)).hash, hash);
  const { finished, total } = summaryOf(await run(home, command, 'evaluate', 'generalist', '--unseen', '20', '--json'));
  assert.ok(total === 20 && finished > 10, `The generalist finished ${finished} of ${total} levels.`);
  console.log(`Installed from ${name}, evolarium serves, trains and evaluates.`);
}

try {
  const { hash } = summaryOf(await run(checkout, process.execPath, COMMAND, ...TRAIN));
  const checks = [check('tarball', tarball, hash), check('git', gitUrl, hash)];
  await Promise.allSettled(checks);
  await Promise.all(checks);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
