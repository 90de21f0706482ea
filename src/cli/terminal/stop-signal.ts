/**
 * How every command stops. One that has something to keep or to hand back takes `stopSignal`, and leaves its long work to
 * other threads, so that this one hears each signal as it comes. Any other command is simply ended by the first.
 */
import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** The reason of a stop, when the reader of stdout has gone. */
export const PIPE_CLOSED = 'pipe closed';

/** What a write gets once its reader or its terminal has gone. */
const GONE = ['EPIPE', 'ECONNRESET', 'EIO', 'EOF'];
/** `npm run` and `timeout` pass on a signal that the command has also had itself. That is no second Ctrl-C. */
const ECHO_MS = 100;
const FORCING = ['SIGINT', 'SIGTERM'] as const;

let controller: AbortController | undefined;

/** Aborts at Ctrl-C, SIGTERM or SIGHUP, or when output is lost. A second Ctrl-C or SIGTERM ends the process at once. */
export function stopSignal(): AbortSignal {
  if (controller) return controller.signal;
  controller = new AbortController();
  let firstAt: number | undefined;
  const stop = (name: NodeJS.Signals): void => controller?.abort(name);
  const stopOrEnd = (name: NodeJS.Signals): void => {
    firstAt ??= performance.now();
    if (performance.now() - firstAt < ECHO_MS) {
      stop(name);
    } else {
      process.off(name, stopOrEnd);
      process.kill(process.pid, name);
    }
  };
  for (const name of FORCING) process.on(name, stopOrEnd);
  // A terminal that closes may send this twice, and nobody is there to be impatient.
  process.on('SIGHUP', stop);
  process.once('exit', closeLostTerminals([0, 1, 2].filter(isatty)));
  return controller.signal;
}

/** As it exits, Node restores each terminal that is still open, and aborts if one has hung up. */
function closeLostTerminals(descriptors: readonly number[]): () => void {
  return () => {
    for (const descriptor of descriptors) if (!isatty(descriptor)) closeSync(descriptor);
  };
}

/** A reader such as `head` may close the pipe early. That is its choice, and no failure. */
export function stopWhenOutputIsLost(): void {
  process.stdout.on('error', ({ code = '', message }: NodeJS.ErrnoException) => {
    const isGone = GONE.includes(code);
    if (!isGone && !process.exitCode) {
      console.error(`error: Cannot write the output: ${message}`);
      process.exitCode = 1;
    }
    if (!controller) process.exit();
    controller.abort(isGone ? PIPE_CLOSED : code);
  });
  process.stderr.on('error', ({ code }: NodeJS.ErrnoException) => controller?.abort(code));
}
