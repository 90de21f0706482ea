/** The built command, run from outside as a user runs it: this checkout's, or that of the first release. */
import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const RELEASED_COMMIT = 'bd58290';

/** The bench runs from `dist/bench`. */
const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const commandIn = (checkout: string): string => join(checkout, 'dist', 'cli', 'evolarium.js');
export const COMMAND = commandIn(CHECKOUT);

export interface Training {
  readonly lab: string;
  readonly seed: number;
  readonly generations: number;
  readonly workers: number;
  readonly settings?: Readonly<Record<string, string | number>>;
}

/** From the last line of `train --json`. The seconds leave out the start of the process. */
export interface Trained {
  readonly frames: number;
  readonly seconds: number;
  readonly hash: string;
}

const run = promisify(execFile);

export async function trainWith(command: string, { lab, settings = {}, ...flags }: Training): Promise<Trained> {
  const args = [
    ...Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, String(value)]),
    ...Object.entries(settings).flatMap(([key, value]) => ['--set', `${key}=${value}`]),
  ];
  const { stdout } = await run(process.execPath, [command, 'train', lab, '--json', ...args], { maxBuffer: Infinity });
  return JSON.parse(stdout.trimEnd().split('\n').at(-1) as string);
}

let released: Promise<string> | undefined;

/** The command of the first release. `RELEASED` may name a built checkout of it. Otherwise one is built, and removed on exit. */
export function releasedCommand(): Promise<string> {
  released ??= findOrBuild();
  return released;
}

async function findOrBuild(): Promise<string> {
  const given = process.env.RELEASED;
  if (given) {
    const command = commandIn(resolve(given));
    if (!existsSync(command)) throw new Error(`RELEASED must name a built checkout, but there is no ${command}.`);
    return command;
  }
  const cwd = mkdtempSync(join(tmpdir(), 'evolarium-'));
  process.once('exit', () => rmSync(cwd, { recursive: true, force: true }));
  console.log(`Building commit ${RELEASED_COMMIT}. To skip this, set RELEASED to a built checkout of it.`);
  await run('git', ['clone', '--quiet', '--shared', '--no-checkout', CHECKOUT, cwd]);
  await run('git', ['checkout', '--quiet', '--detach', RELEASED_COMMIT], { cwd });
  // On Windows, npm is a script that only a shell can start.
  const options = { cwd, shell: process.platform === 'win32' };
  await run('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit'], options);
  await run('npm', ['exec', '--no', '--', 'vite', 'build', '--ssr'], options);
  return commandIn(cwd);
}
