/**
 * The built pool worker, which dies on being given a job for as long as it can take a file from $DEATHS. It never ends a
 * job that is marked `endless`.
 */
import { readdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';

function takeDeath() {
  return readdirSync(process.env.DEATHS).some((name) => {
    try {
      unlinkSync(join(process.env.DEATHS, name));
      return true;
    } catch {
      // Another worker took it.
      return false;
    }
  });
}

parentPort.on('message', ({ method, params }) => {
  while (params?.[1]?.endless);
  if (method === 'work' && takeDeath()) process.exit(1);
});
await import(new URL('../../dist/cli/evaluator.worker.js', import.meta.url));
