/** What a person is told when one of the page's workers cannot do its work. */

/** A browser does not say why a worker failed, so one message serves for a script that is missing and for a crash. */
export function workerFailure(cause?: unknown): Error {
  const advice = 'Check the connection and reload the page. If it happens again, try another browser.';
  return new Error(`A background worker could not load, or has crashed. ${advice}`, { cause });
}
