/** Tries a run's champions on the test cases, one question at a time, while training goes on. */

import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../core/input-error';
import { type Recipe, settingsAt } from '../../core/recipe';
import { MAX_REIGNS } from '../../core/training/history';
import type { LabTypes } from '../../core/training/lab-types';
import { stretchAround } from '../../core/training/metric';
import type { Training } from '../../store/training';
import type { Report, UnseenTest } from './test';

export interface Evaluation<L extends LabTypes> {
  readonly report: Report<L> | null;
  /** By generation: how its champion did. See `UnseenTest`. */
  readonly tested: ReadonlyMap<number, number>;
  /** The generation since which the latest champion has reigned. */
  readonly reign: number | null;
  readonly failure: string | null;
}

const BLANK = { report: null, tested: new Map<number, number>(), reign: null, failure: null };
/** The curve gets a point about this many times over the run's length. */
const POINTS = 32;
/** Beside training that runs flat out, it rests this many times as long as it works. */
const REST = 4;
const LONGEST_REST_MS = 2000;
const IDLE_MS = 400;
/** The list of trials holds still for at least this long. */
const REPORT_GAP_MS = 2500;

/** Works only while `live`. Answers are kept until another run opens. */
export function useEvaluation<L extends LabTypes>(
  training: Training<L>,
  test: UnseenTest<L>,
  live: boolean,
): Evaluation<L> {
  const serial = useStore(training.store, (state) => state.serial);
  const [answers] = useState(() => ({ serial, evaluation: BLANK as Evaluation<L> }));
  const [shown, setShown] = useState({ ...answers });
  useEffect(() => {
    if (answers.serial !== serial) Object.assign(answers, { serial, evaluation: BLANK });
    if (!live) return;
    const asking = new AbortController();
    const isWanted = (): boolean => !asking.signal.aborted && training.store.getState().serial === serial;
    const note = (news: Partial<Evaluation<L>>): void => {
      if (!isWanted()) return;
      answers.evaluation = { ...answers.evaluation, ...news };
      setShown({ ...answers });
    };
    evaluateChampions(training, test, asking.signal, () => answers.evaluation, note).catch((error) =>
      note({ failure: messageOf(error) }),
    );
    return () => asking.abort();
  }, [training, test, serial, live, answers]);
  return shown.serial === serial ? shown.evaluation : BLANK;
}

async function evaluateChampions<L extends LabTypes>(
  { store, analysis }: Training<L>,
  test: UnseenTest<L>,
  signal: AbortSignal,
  known: () => Evaluation<L>,
  note: (news: Partial<Evaluation<L>>) => void,
): Promise<void> {
  const asked = analysis({ signal });
  let reportedAt = -Infinity;
  /** The number of generations for which the curve lacks nothing. */
  let complete = 0;
  while (!signal.aborted) {
    const { generations, recipe, pace, paused, target } = store.getState();
    const latest = generations - 1;
    const racing = target !== null || (pace !== 'every' && !paused);
    const began = performance.now();
    const { report, tested } = known();
    if (document.hidden || latest < 0) await sleep(IDLE_MS);
    else if (report?.generation !== latest && began - reportedAt > REPORT_GAP_MS) {
      const answer = await asked.ask('unseen', { generation: 'best', count: test.count });
      const since = stretchAround(recipe, latest, test.metric.goal).first;
      note({
        report: { ...answer, generation: latest, settings: settingsAt(recipe, latest), since },
        failure: null,
      });
      reportedAt = performance.now();
      await rest(began, racing);
    } else if (complete === generations) await sleep(IDLE_MS);
    else {
      const all = await asked.ask('kept', null);
      const first = firstTested(test, recipe, latest);
      const kept = [...new Set(all.map((generation) => Math.max(generation, first)))];
      // A full list soon drops its newest champions, which would then have to be recomputed.
      const lasting = racing && all.length >= MAX_REIGNS ? kept.slice(0, -2) : kept;
      const gap = (generations - first) / POINTS;
      const newest = lasting.at(-1);
      // A long reign comes first, however near another point it began: it draws the curve up to the present.
      const overdue = newest !== undefined && !tested.has(newest) && latest - newest >= gap;
      const generation = overdue
        ? newest
        : loneliest(
            lasting,
            [...tested.keys()].filter((at) => at >= first),
            gap,
          );
      note({ reign: kept.at(-1) });
      if (generation === null) complete = generations;
      else {
        const answer = await asked.ask('unseen', { generation, count: test.count });
        note({ tested: new Map(tested).set(generation, test.tested(answer.trials)) });
        await rest(began, racing);
      }
    }
  }
}

/** The first generation whose champion gets the same test as that of `latest`. */
export function firstTested<L extends LabTypes>(
  { basis }: UnseenTest<L>,
  recipe: Recipe<L['settings']>,
  latest: number,
): number {
  return basis ? stretchAround(recipe, latest, basis).first : 0;
}

/** The candidate furthest from any that is measured, if it is `gap` away or more, so the curve goes from coarse to fine. */
function loneliest(candidates: readonly number[], measured: readonly number[], gap: number): number | null {
  const distances = candidates.map((at) => Math.min(...measured.map((other) => Math.abs(at - other))));
  const furthest = Math.max(...distances);
  return furthest >= gap ? candidates[distances.indexOf(furthest)] : null;
}

function rest(began: number, racing: boolean): Promise<void> {
  return sleep(racing ? Math.min(REST * (performance.now() - began), LONGEST_REST_MS) : 0);
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
