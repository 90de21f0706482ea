/** A lesson's runs. They are made in workers of their own and kept in memory, so the person's saved runs are untouched. */
import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../core/input-error';
import type { Trace, TraceSpec } from '../../core/lesson/trace';
import { runInWorkers } from '../../workers/whole-runs';

export interface Runs {
  /** In the shape of the specs. Undefined until it is done. */
  readonly traces: readonly (readonly (Trace | undefined)[])[];
  readonly progress: number;
  readonly failure: string | null;
}

const keyOf = (spec: TraceSpec): string => JSON.stringify(spec);

/** New specs end the work on the old. A run that both have is not made again. */
export function useRuns(workerUrl: string, specs: readonly (readonly TraceSpec[])[]): Runs {
  const [known] = useState(() => new Map<string, Trace>());
  const [count, setCount] = useState(0);
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    const wanted = new Map(specs.flat().map((spec) => [keyOf(spec), spec]));
    for (const key of known.keys()) if (!wanted.has(key)) known.delete(key);
    // Those to watch come first.
    const due = [...wanted].filter(([key]) => !known.has(key)).sort(([, a], [, b]) => b.stops.length - a.stops.length);
    const stopper = new AbortController();
    const { signal } = stopper;
    setProgress(0);
    setFailure(null);
    runInWorkers<Trace>(
      workerUrl,
      due.map(([, spec]) => [spec]),
      {
        signal,
        onProgress: (share) => setProgress(Math.floor(50 * share) / 50),
        onResult(index, trace) {
          known.set(due[index][0], trace);
          setCount((before) => before + 1);
        },
      },
    ).catch((error: unknown) => signal.aborted || setFailure(messageOf(error)));
    return () => stopper.abort();
  }, [workerUrl, specs, known]);

  // `count` says that `known` has grown.
  const traces = useMemo(() => specs.map((list) => list.map((spec) => known.get(keyOf(spec)))), [specs, known, count]);
  return { traces, progress, failure };
}
