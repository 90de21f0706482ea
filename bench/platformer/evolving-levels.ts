/** Rugged levels, and levels that evolve against an agent. */
import { fileURLToPath } from 'node:url';
import { readChampion } from '../../src/cli/files/run-file';
import { shippedPath } from '../../src/core/lab/shipped';
import { buildLevel, type Layout } from '../../src/core/platform/level';
import { solve } from '../../src/core/platform/solver';
import { preset } from '../../src/core/settings';
import { mean, median } from '../../src/core/statistics';
import type { Champion } from '../../src/core/training/individual';
import { poolInPlace } from '../../src/core/training/jobs';
import { type Run, turnOf } from '../../src/core/training/run';
import type { State } from '../../src/core/training/state';
import { LABS } from '../../src/labs/labs';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import { platformerLab } from '../../src/labs/platformer/lab';
import { evolveChallenge } from '../../src/labs/platformer/model/levels/evolving/challenge';
import type { Play } from '../../src/labs/platformer/model/levels/evolving/judge';
import { levelFrom } from '../../src/labs/platformer/model/levels/levels';
import { ruggedLevel } from '../../src/labs/platformer/model/levels/rugged/rugged';
import type { PlatformerTypes } from '../../src/labs/platformer/model/types';
import { platformer } from '../../src/labs/platformer/task';
import { tryUnseen } from '../../src/labs/platformer/unseen';
import { flatLayout } from '../../src/ui/level-editor/drawing';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const SEEDS = 5;
const START_FRAMES = 50e6;
const FRAMES = 20e6;
const RECIPE = { screenedLevels: 4, evolveLevels: false };
const TEST_LEVELS = 500;
const SEARCHES = 20;
/** The seconds allowed for a shipped run, if not `USUAL_SECONDS`. */
const SECONDS: Record<string, number> = { generalist: 5 };
const USUAL_SECONDS = 30;

export async function rugged(): Promise<void> {
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  const before = process.cpuUsage();
  const layouts = seeds.map(ruggedLevel);
  note('Microseconds of CPU to generate a rugged level', process.cpuUsage(before).user / seeds.length);
  const solved = layouts.filter((layout) => solve(buildLevel(layout)).solvable === true);
  figure('Rugged levels, of 1,000, that the solver finishes', solved.length, { least: 1000 });
}

/** A run's frames include the pool's, and the solver's steps. */
async function trainFor(frames: number, from: Run<PlatformerTypes>): Promise<Run<PlatformerTypes>> {
  let run = from;
  for (let done = 0; done < frames; ) {
    const step = await train(poolInPlace(platformer), run, 1);
    run = step.run;
    done += step.frames;
  }
  return run;
}

/** The percentage of test levels that the latest champion finishes. */
function testShare(run: Run<PlatformerTypes>): number {
  const { settings } = turnOf<PlatformerTypes>(run, run.generations - 1);
  const trials = [...tryUnseen((run.champion as Champion).genome, settings, run.recipe, TEST_LEVELS)].flat();
  return (100 * trials.filter(({ finished }) => finished).length) / TEST_LEVELS;
}

/** All runs go on from one start, since the time that a run takes to get going varies more than anything after it. */
export async function evolveLevels(): Promise<void> {
  const start = await trainFor(START_FRAMES, classicRun(101, { ...preset(platformer.table, 'pathfinder'), ...RECIPE }));
  note(`Per cent of ${TEST_LEVELS} test levels after ${START_FRAMES / 1e6} M frames`, testShare(start));
  const pairs: number[][] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const runs: Run<PlatformerTypes>[] = [];
    for (const evolveLevels of [false, true]) {
      const recipe = { seed, settings: { ...start.recipe.settings, evolveLevels }, changes: [] };
      runs.push(await trainFor(FRAMES, { ...start, recipe }));
    }
    pairs.push(runs.map(testShare));
    const edits = runs[1].rows.at(-1)?.poolEdits?.toFixed(1);
    note(
      `Seed ${seed}, ${FRAMES / 1e6} M more: plain; evolved; edits a level`,
      `${pairs.at(-1)?.join('; ')}; ${edits}`,
    );
  }
  const gains = pairs.map(([plain, evolved]) => evolved - plain);
  const error = Math.sqrt(mean(gains.map((gain) => (gain - mean(gains)) ** 2)) / (SEEDS - 1));
  note('Mean: plain; evolved', [0, 1].map((arm) => mean(pairs.map((pair) => pair[arm])).toFixed(1)).join('; '));
  note('Points that the pool gains; standard error', `${mean(gains).toFixed(1)}; ${error.toFixed(1)}`);
}

/** As the editor does it, from its blank level. A search counts only if the champion fails and the whole solver finishes. */
export async function challenge(): Promise<void> {
  const kernel = new Kernel();
  for (const { name } of platformerLab.shipped ?? []) {
    const path = fileURLToPath(new URL(`../page/${shippedPath(name)}`, import.meta.url));
    const run = (await readChampion(LABS, path)).run as Run<PlatformerTypes>;
    const { settings } = turnOf<PlatformerTypes>(run, run.generations - 1);
    const play: Play = (level) => kernel.trace((run.state as State).best.genome, level, settings);
    const beats = (layout: Layout): boolean => {
      const level = levelFrom(layout, settings);
      return play(level).ending !== 'goal' && solve(level).solvable === true;
    };
    const searches = Array.from({ length: SEARCHES }, (_, seed) => {
      const began = performance.now();
      const search = evolveChallenge(flatLayout(60, 16), play, settings, seed);
      let step = search.next();
      while (!step.done) step = search.next();
      const seconds = (performance.now() - began) / 1000;
      return step.value && beats(step.value.layout)
        ? { ...step.value, seconds }
        : { seconds: Infinity, tries: Infinity, edits: Infinity };
    });
    const middle = (key: 'seconds' | 'tries' | 'edits') =>
      Number(median(searches.map((each) => each[key])).toPrecision(2));
    note(`${name}: median seconds; tries; edits`, `${middle('seconds')}; ${middle('tries')}; ${middle('edits')}`);
    figure(
      `Seconds to a finishable level that beats it, slowest of ${SEARCHES}`,
      Math.max(...searches.map(({ seconds }) => seconds)),
      { most: SECONDS[name] ?? USUAL_SECONDS },
    );
  }
}
