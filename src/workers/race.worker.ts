/** Turns files and links into entrants, one at a time, and holds their race. */
import workerpool from 'workerpool';
import { restoreRun } from '../core/format/task-run';
import { InputError, quote } from '../core/input-error';
import { findLab } from '../core/lab/lab';
import { shippedPath } from '../core/lab/shipped';
import { type Choices, conditionsOf } from '../core/race/conditions';
import { championOf, checkBudget, entrantOf, MAX_RECOMPUTED, verify } from '../core/race/entrant';
import { type Entered, play, raceTurn, standingsOf } from '../core/race/standings';
import { poolInPlace } from '../core/training/jobs';
import { advanceRun } from '../core/training/loop';
import { unitOf } from '../core/training/metric';
import type { Run } from '../core/training/run';
import type { Task } from '../core/training/task';
import { LABS } from '../labs/labs';
import { cellIn, planLink, routeIn } from '../persistence/link-run';
import { readSource, type SavedSource } from '../persistence/saved-source';
import { loadLab } from './load-lab';
import type { EntryAnswer, EntryRequest, RaceAnswer } from './race';

let told = 0;

/** Tells the page of each hundredth. */
function onProgress(share: number): void {
  const hundredths = Math.floor(100 * share);
  if (hundredths !== told) workerpool.workerEmit(hundredths / 100);
  told = hundredths;
}

async function read(task: Task, source: SavedSource): Promise<Run> {
  return restoreRun(task, (await readSource(source)).saved);
}

async function follow(task: Task, link: string, base: string) {
  const route = routeIn(link);
  if (!route) throw new InputError('This is no share link.');
  if (route.lab !== task.lab) throw new InputError(`It is for the lab ${quote(route.lab)}, not for ${task.lab}.`);
  const cell = cellIn(route);
  const { from, generations } = await planLink(
    task,
    findLab(LABS, task.lab).shipped ?? [],
    route.query,
    async (name) => {
      const response = await fetch(new URL(shippedPath(name), base)).catch(() => null);
      if (!response?.ok) throw new InputError(`${shippedPath(name)} could not be fetched.`);
      return read(task, { file: await response.blob() });
    },
  );
  checkBudget(task, { recipe: from.recipe, generations }, MAX_RECOMPUTED);
  let run = from;
  while (run.generations < generations) {
    ({ run } = await advanceRun(task, poolInPlace(task), run));
    onProgress((run.generations - from.generations) / (generations - from.generations));
  }
  return { run, cell, isRecomputed: from.generations === 0 };
}

async function enter({ lab, source, verifies, base }: EntryRequest): Promise<EntryAnswer> {
  const task = await loadLab(LABS, lab);
  const { run, cell, isRecomputed } =
    'link' in source
      ? await follow(task, source.link, base)
      : { run: await read(task, source), cell: null, isRecomputed: false };
  const entrant = entrantOf(task, run, championOf(task, run, cell));
  if (isRecomputed) return { entrant, fault: null };
  if (!verifies) return { entrant };
  checkBudget(task, run, MAX_RECOMPUTED);
  return { entrant, fault: await verify(task, poolInPlace(task), run, { onProgress }) };
}

async function race(lab: string, field: readonly Entered[], choices: Choices): Promise<RaceAnswer> {
  const task = await loadLab(LABS, lab);
  const entrants = field.map(({ entrant }) => entrant);
  const conditions = conditionsOf(task, entrants, choices);
  const played = field.map((each) => ({ ...each, result: play(task, each.entrant, conditions) }));
  return {
    conditions,
    unit: unitOf(task.metric, conditions.shared),
    standings: standingsOf(task, played, conditions),
    scenes: entrants.map((entrant) => task.scene(entrant.champion, null, raceTurn(entrant, conditions))),
  };
}

workerpool.worker({ enter, race });
