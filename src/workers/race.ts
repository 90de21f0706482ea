/** The page's races, in workers of their own, so that the open run is left as it is. */
import workerpool from 'workerpool';
import type { Choices, Conditions } from '../core/race/conditions';
import type { Entered, Standing } from '../core/race/standings';
import type { Scene } from '../core/training/lab-types';
import { explainPoolError, fromThread } from './pool-error';

/** The script's address alone. Written as an import, it would count as a circle through the labs that the worker loads. */
const [workerUrl] = Object.values(
  import.meta.glob<string>('./race.worker.ts', { query: '?worker&url', import: 'default', eager: true }),
);

/** A file, a run in this browser's database, or a share link. */
export type EntrySource = { readonly file: Blob } | { readonly id: string } | { readonly link: string };

export interface EntryRequest {
  readonly lab: string;
  readonly source: EntrySource;
  readonly verifies: boolean;
  /** The page's address, beside which the shipped runs lie. */
  readonly base: string;
}

export type EntryAnswer = Pick<Entered, 'entrant' | 'fault'>;

export interface RaceAnswer<S extends Scene = Scene> {
  readonly conditions: Conditions;
  readonly unit: string;
  readonly standings: readonly Standing[];
  /** In the order of entry. */
  readonly scenes: readonly S[];
}

interface Watch {
  readonly signal?: AbortSignal;
  onProgress?(share: number): void;
}

/** Idle workers end after so long. */
const IDLE_MS = 20_000;

/** Its workers start with the first call. A call that is aborted ends its worker. */
function poolOf(maxWorkers: number) {
  let pool: workerpool.Pool | null = null;
  let calls = 0;
  let idle: ReturnType<typeof setTimeout> | undefined;
  return async <T>(method: string, args: unknown[], { signal, onProgress }: Watch = {}): Promise<T> => {
    clearTimeout(idle);
    calls++;
    pool ??= workerpool.pool(workerUrl, { maxWorkers, workerOpts: { type: 'module' }, workerTerminateTimeout: 1 });
    const task = pool.exec(method, args, { on: onProgress });
    signal?.addEventListener('abort', () => task.cancel());
    try {
      return await task;
    } catch (error) {
      throw explainPoolError(fromThread(error));
    } finally {
      if (--calls === 0) {
        idle = setTimeout(() => {
          void pool?.terminate();
          pool = null;
        }, IDLE_MS);
      }
    }
  };
}

const recomputing = poolOf(Math.max(navigator.hardwareConcurrency - 1, 2));
/** What takes a moment does not wait behind what takes minutes. */
const quick = poolOf(1);

export function enterRace(request: EntryRequest, watch: Watch): Promise<EntryAnswer> {
  const { source, verifies } = request;
  const isLong = verifies || ('link' in source && /[?&](seed|gen)=/.test(source.link));
  return (isLong ? recomputing : quick)('enter', [request], watch);
}

export function holdRace<S extends Scene>(
  lab: string,
  field: readonly Entered[],
  choices: Choices,
): Promise<RaceAnswer<S>> {
  return quick('race', [lab, field, choices]);
}
