/** Calls to the trainer that can take long: each reports its progress and can be cancelled. */
import type { Ticket } from '../workers/trainer';

export interface Watch {
  /** Once it is aborted the call fails, without waiting for the trainer. */
  readonly signal?: AbortSignal;
  /** Gets the share that is done, if the call takes a noticeable time. */
  onProgress?(share: number): void;
}

interface Requests {
  run<T>(call: (ticket: Ticket) => Promise<T>, watch?: Watch): Promise<T>;
  progress(share: number, ticket: Ticket): void;
}

export function createRequests(cancel: (ticket: Ticket) => Promise<void>): Requests {
  const watches = new Map<Ticket, Watch>();
  let tickets = 0;
  return {
    async run(call, watch = {}) {
      const ticket = tickets++;
      const { signal } = watch;
      signal?.throwIfAborted();
      let abort = (): void => {};
      const aborted = new Promise<never>((_resolve, reject) => {
        abort = () => {
          reject(signal?.reason);
          // If the worker is gone, so is the work.
          cancel(ticket).catch(() => {});
        };
      });
      signal?.addEventListener('abort', abort);
      watches.set(ticket, watch);
      try {
        const answer = await Promise.race([call(ticket), aborted]);
        signal?.throwIfAborted();
        return answer;
      } finally {
        watches.delete(ticket);
        signal?.removeEventListener('abort', abort);
      }
    },
    progress: (share, ticket) => watches.get(ticket)?.onProgress?.(share),
  };
}
