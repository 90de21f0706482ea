import { useEffect, useState } from 'react';
import workerpool, { type Pool } from 'workerpool';
import { messageOf } from '../../core/input-error';
import { explainPoolError } from '../../workers/pool-error';

/** Null until the worker has answered. */
export type Answer<T> = { readonly value: T } | { readonly failure: string } | null;

/** So that edits in quick succession do not each start a worker. */
const SETTLE_MS = 60;

/**
 * What the function `answer` of a worker makes of `question`. A new question ends the work on the last, whose answer is
 * never given for it. Null asks nothing. `onProgress` gets what the worker emits, and must stay the same function.
 */
export function useWorkerAnswer<T>(
  workerUrl: string,
  question: object | null,
  onProgress?: (done: number) => void,
): Answer<T> {
  const [pool, setPool] = useState<Pool | null>(null);
  const [known, setKnown] = useState<{ question: object; answer: Answer<T> } | null>(null);
  useEffect(() => {
    const made = workerpool.pool(workerUrl, { maxWorkers: 1, workerOpts: { type: 'module' } });
    setPool(made);
    return () => void made.terminate(true);
  }, [workerUrl]);
  useEffect(() => {
    if (!pool || !question) return;
    let isWanted = true;
    let job: { pending: boolean; cancel(): unknown } | undefined;
    const give = (answer: Answer<T>): void => void (isWanted && setKnown({ question, answer }));
    const timer = setTimeout(() => {
      const asked = pool.exec('answer', [question], { on: onProgress });
      asked.then(
        (value: T) => give({ value }),
        (error: unknown) => give({ failure: messageOf(explainPoolError(error)) }),
      );
      job = asked;
    }, SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (job?.pending) job.cancel();
    };
  }, [pool, question, onProgress]);
  return known?.question === question ? known.answer : null;
}
