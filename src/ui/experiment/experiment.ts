/** A lab's experiment. It goes on through a change of run or of lab, and the runs that are done outlast a reload. */

import { useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { RunResult } from '../../core/experiment/result';
import type { Study } from '../../core/experiment/study';
import { messageOf } from '../../core/input-error';
import { readExperiment, writeExperiment } from '../../persistence/experiments';
import { describeStorageError } from '../../persistence/run-manager';
import { runExperiment } from '../../workers/experiment';

interface Standing {
  readonly study: Study | null;
  /** The runs that are done. They stay after a cancel. */
  readonly results: readonly RunResult[];
  readonly busy: boolean;
  /** The share that is done. */
  readonly progress: number;
  /** Null until the pace is known. */
  readonly secondsLeft: number | null;
  readonly failure: string | null;
}

export interface Experiment extends Standing {
  /** Whether it was started since the panel came on the page. */
  readonly isNew: boolean;
  start(study: Study): Promise<void>;
  cancel(): void;
}

const NOTHING: Standing = { study: null, results: [], busy: false, progress: 0, secondsLeft: null, failure: null };
/** Runs can end many times a second, and the page follows no faster than this. */
const GAP_MS = 500;
const PACE_KNOWN_MS = 2000;

interface Bench {
  readonly store: StoreApi<Standing>;
  running: AbortController | null;
  /** The writes to storage, one after another. Each gives null, or why it failed. */
  writes: Promise<string | null>;
}

/** By the lab whose page shows it. */
const benches = new Map<string, Bench>();

function benchOf(lab: string): Bench {
  const known = benches.get(lab);
  if (known) return known;
  const bench: Bench = { store: createStore(() => NOTHING), running: null, writes: Promise.resolve(null) };
  benches.set(lab, bench);
  // Storage that cannot be read is reported when a write fails.
  readExperiment(lab).then(
    (kept) => kept && !bench.running && bench.store.setState(kept),
    () => {},
  );
  return bench;
}

async function conduct(lab: string, study: Study): Promise<void> {
  const bench = benchOf(lab);
  bench.running?.abort();
  const own = new AbortController();
  bench.running = own;
  let results: readonly RunResult[] = [];
  /** With no run done, the experiment before stays in storage. */
  let kept = results;
  let progress = 0;
  /** When the first work was reported, so that the pace leaves out the workers' start. */
  let began: number | null = null;
  const keep = (): Promise<string | null> => {
    bench.writes = bench.writes.then((before) => {
      if (bench.running !== own) return null;
      if (kept === results) return before;
      kept = results;
      return writeExperiment(lab, { study, results }).then(() => null, describeStorageError);
    });
    return bench.writes;
  };
  const show = (end?: Partial<Standing>): void => {
    const spent = began === null ? 0 : performance.now() - began;
    const secondsLeft = spent < PACE_KNOWN_MS ? null : (spent * (1 - progress)) / progress / 1000;
    if (bench.running === own)
      bench.store.setState({ ...NOTHING, study, results, progress, secondsLeft, busy: true, ...end });
  };
  show();
  const timer = setInterval(() => {
    show();
    keep();
  }, GAP_MS);
  const failure = await runExperiment(study.plan, {
    signal: own.signal,
    onProgress(share) {
      began ??= performance.now();
      progress = share;
    },
    onResults(done) {
      results = done;
    },
  }).catch((error: unknown) => (own.signal.aborted ? null : messageOf(error)));
  clearInterval(timer);
  // The verdict is shown only once it is stored, so a reload at the sight of it loses nothing.
  const unkept = await keep();
  show({ busy: false, failure: failure ?? (unkept && `This result is not saved, so download it. ${unkept}`) });
}

export function useExperiment(lab: string): Experiment {
  const bench = benchOf(lab);
  const standing = useStore(bench.store);
  const [asked, setAsked] = useState<Study | null>(null);
  return {
    ...standing,
    isNew: asked !== null && asked === standing.study,
    start(study) {
      setAsked(study);
      return conduct(lab, study);
    },
    cancel: () => bench.running?.abort(),
  };
}
