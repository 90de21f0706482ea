/** Any earlier generation of a run, recomputed from the nearest of a few checkpoints. */

import { UNRECORDED } from './individual';
import type { LabTypes } from './lab-types';
import { advanceRun } from './loop';
import type { Pool, Watcher } from './pool';
import { livingIn } from './population';
import { newRun, type Run } from './run';
import type { Task } from './task';

const MAX_CHECKPOINTS = 32;
const MAX_CHECKPOINT_BYTES = 48_000_000;

export class Past<L extends LabTypes> {
  private readonly task: Task<L>;
  private readonly pool: Pool;
  /** By generation. They hold no history, which the run itself has. */
  private readonly checkpoints = new Map<number, { run: Run<L>; bytes: number }>();
  /** Checkpoints lie on the multiples of this. */
  private stride = 1;
  /** The last generation recalled, since the next question is often about the same one. */
  private recent: Run<L> | null = null;

  constructor(task: Task<L>, pool: Pool) {
    this.task = task;
    this.pool = pool;
  }

  get size(): number {
    return this.checkpoints.size;
  }

  /** Hears of each generation that is computed, and keeps some. */
  pass(run: Run<L>): void {
    const generation = run.generations - 1;
    if (generation % this.stride !== 0) return;
    this.checkpoints.set(generation, { run: withoutHistory(run), bytes: bytesOf(run.state) });
    while (this.checkpoints.size > 1 && this.isTooLarge()) {
      this.stride *= 2;
      for (const kept of this.checkpoints.keys()) if (kept % this.stride !== 0) this.checkpoints.delete(kept);
    }
  }

  /** The state and champion of `run` as they were after `generation`. The history in the answer is not whole. With `needsParents`, no state is used that was stored without them. */
  async recall(
    run: Run<L>,
    generation: number,
    { signal, onProgress }: Watcher = {},
    needsParents = false,
  ): Promise<Run<L>> {
    if (generation >= run.generations) throw new RangeError(`Generation ${generation} is still to come.`);
    let from = newRun<L>(run.recipe);
    for (const known of [run, this.recent, ...[...this.checkpoints.values()].map((kept) => kept.run)]) {
      if (needsParents && known?.state && livingIn(known.state).parents.includes(UNRECORDED)) continue;
      if (known && known.generations <= generation + 1 && known.generations > from.generations) from = known;
    }
    let then = { ...from, recipe: run.recipe };
    while (then.generations <= generation) {
      onProgress?.((then.generations - from.generations) / (generation + 1 - from.generations));
      then = withoutHistory((await advanceRun(this.task, this.pool, then, { signal })).run);
      this.pass(then);
    }
    if (from !== run) this.recent = then;
    return then;
  }

  private isTooLarge(): boolean {
    let bytes = 0;
    for (const kept of this.checkpoints.values()) bytes += kept.bytes;
    return this.checkpoints.size > MAX_CHECKPOINTS || bytes > MAX_CHECKPOINT_BYTES;
  }
}

function withoutHistory<L extends LabTypes>(run: Run<L>): Run<L> {
  return { ...run, rows: [], log: [], reigns: [] };
}

/** Roughly. */
function bytesOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 8;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  let bytes = 16;
  for (const item of Object.values(value)) bytes += bytesOf(item);
  return bytes;
}
