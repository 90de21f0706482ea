/** The training loop's one step. The page and the command both call it. */
import { type Recipe, settingsAt } from '../recipe';
import { describeValue } from '../settings';
import { digest } from '../typed-json';
import type { Evolution, LabTypes, Plan, Pool, Signal, Turn } from './evolution';
import type { Origin } from './fork';
import { type LogLine, type Reign, withLogLines, withReign, withRows } from './history';

export interface Run<L extends LabTypes = LabTypes> {
  readonly recipe: Recipe<L['settings']>;
  /** How many generations are done, which is also the number of the next. */
  readonly generations: number;
  /** Null before generation 0, as is `champion`. */
  readonly state: L['state'] | null;
  /** The best of the latest generation. */
  readonly champion: L['champion'] | null;
  /** The generation in which the run first succeeded at its present goal. See `Yardstick`. */
  readonly firstSolved: number | null;
  /** Earlier champions, or a spread of them. */
  readonly reigns: readonly Reign<L['champion']>[];
  readonly rows: readonly L['row'][];
  readonly log: readonly LogLine[];
  /** Null unless it is a fork. */
  readonly origin: Origin | null;
}

/** What one generation did. */
export interface Step<L extends LabTypes = LabTypes> {
  readonly run: Run<L>;
  readonly row: L['row'];
  readonly log: readonly LogLine[];
  readonly frames: number;
  readonly newChampion: boolean;
}

export interface Watcher {
  /** Once it is aborted the jobs are ended, and the step fails. */
  readonly signal?: Signal;
  /** Gets the share of the generation's jobs that is done. */
  readonly onProgress?: (share: number) => void;
}

export function newRun<L extends LabTypes>(recipe: Recipe<L['settings']>): Run<L> {
  const history = { reigns: [], rows: [], log: [], origin: null };
  return { recipe, generations: 0, state: null, champion: null, firstSolved: null, ...history };
}

export function turnOf<L extends LabTypes>(run: Run<L>, generation: number): Turn<L['settings']> {
  return { seed: run.recipe.seed, generation, settings: settingsAt(run.recipe, generation) };
}

/** Breeds and scores the run's next generation. */
export async function advanceRun<L extends LabTypes>(
  evolution: Evolution<L>,
  pool: Pool,
  run: Run<L>,
  watcher: Watcher = {},
): Promise<Step<L>> {
  const generation = run.generations;
  const turn = turnOf(run, generation);
  const plan = evolution.plan(run.state, turn, pool.workers);
  const { state, row, champion, frames, ...outcome } = plan.settle(await runJobs(evolution.lab, plan, pool, watcher));

  const changes = run.recipe.changes.filter((change) => change.generation === generation);
  const { rows } = evolution.table;
  const { goal, solves } = evolution.yardstick;
  const sameGoal = changes.length === 0 || goal(turn.settings) === goal(settingsAt(run.recipe, generation - 1));
  const firstSolved = (sameGoal ? run.firstSolved : null) ?? (solves(row, turn.settings) ? generation : null);
  const texts = [
    ...changes.map(({ key, value }) => `${rows[key].label} set to ${describeValue(rows[key], value)}`),
    ...outcome.log,
  ];
  const log = texts.map((text) => ({ generation, text }));
  const newChampion = champion.id !== run.champion?.id || champion.score !== run.champion.score;
  const reign = run.reigns.at(-1);
  const goesOn = !newChampion && reign?.to === generation - 1;
  return {
    run: {
      recipe: run.recipe,
      generations: generation + 1,
      state,
      champion,
      firstSolved,
      reigns: goesOn
        ? run.reigns.with(-1, { ...reign, to: generation })
        : withReign(run.reigns, { from: generation, to: generation, champion }),
      rows: withRows(run.rows, [row]),
      log: withLogLines(run.log, log),
      origin: run.origin,
    },
    row,
    log,
    frames,
    newChampion,
  };
}

/** A digest of the run's whole state. */
export function hashRun(run: Pick<Run, 'generations' | 'state'>): string {
  return digest([run.generations, run.state]);
}

// Jobs are made only as they are needed, two for each worker, so that one is always waiting and few are in memory.
async function runJobs<L extends LabTypes>(
  lab: string,
  plan: Plan<L>,
  pool: Pool,
  { signal, onProgress }: Watcher,
): Promise<L['result'][]> {
  const results: L['result'][] = [];
  let started = 0;
  let done = 0;
  const lane = async (): Promise<void> => {
    while (started < plan.jobCount) {
      signal?.throwIfAborted();
      const index = started++;
      results[index] = await pool.run(lab, () => plan.job(index), signal);
      onProgress?.(++done / plan.jobCount);
    }
  };
  await Promise.all(Array.from({ length: 2 * pool.workers }, lane));
  signal?.throwIfAborted();
  return results;
}
