/** Runs the built command, so `npm run build` comes first. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist/cli/evolarium.js', import.meta.url));

/** On Windows a program cannot send a signal that a process may catch: `child.kill` ends it at once. */
export const HAS_SIGNALS = process.platform !== 'win32';

export function startCommand(...args: string[]) {
  return startCommandIn(process.cwd(), ...args);
}

export function startCommandIn(cwd: string, ...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, timeout: 50_000, killSignal: 'SIGKILL' });
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  const firstLine = new Promise<string>((resolve) =>
    createInterface(child.stdout)
      .once('line', resolve)
      .once('close', () => resolve('')),
  );
  const ended = once(child, 'close').then(([status]) => ({ status, stdout, stderr }));
  return { child, firstLine, ended };
}

export function runCommand(...args: string[]) {
  return startCommand(...args).ended;
}

/** Throws unless every line is JSON. */
export function jsonLines(stdout: string) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The lines that the command prints with `--json`. */
export async function runJson(...args: string[]) {
  return jsonLines((await runCommand(...args, '--json')).stdout);
}
