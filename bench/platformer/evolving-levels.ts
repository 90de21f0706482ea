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

const SEEDS = 8;
const FRAMES = 30e6;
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

/** The preset `pathfinder` with and without the pool. A run's frames include the pool's, and the solver's steps. */
export async function evolveLevels(): Promise<void> {
  const pool = poolInPlace(platformer);
  const shares = { plain: [] as number[], evolved: [] as number[] };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const notes: string[] = [];
    for (const [name, all] of Object.entries(shares)) {
      let run = classicRun(seed, { ...preset(platformer.table, 'pathfinder'), evolveLevels: name === 'evolved' });
      for (let frames = 0; frames < FRAMES; ) {
        const step = await train(pool, run, 1);
        run = step.run;
        frames += step.frames;
      }
      const { settings } = turnOf<PlatformerTypes>(run, run.generations - 1);
      const trials = [...tryUnseen((run.champion as Champion).genome, settings, run.recipe, TEST_LEVELS)].flat();
      all.push((100 * trials.filter(({ finished }) => finished).length) / TEST_LEVELS);
      const tiles = mean(trials.map(({ score }) => score)).toFixed(1);
      notes.push(`${all.at(-1)}% (${tiles} tiles, ${run.generations} generations)`);
    }
    note(`Seed ${seed}: plain; evolved`, notes.join('; '));
  }
  note(
    `Per cent of ${TEST_LEVELS} test levels after ${FRAMES / 1e6} M frames, mean: plain; evolved`,
    `${mean(shares.plain).toFixed(1)}; ${mean(shares.evolved).toFixed(1)}`,
  );
  note('Seeds on which the pool does better', shares.evolved.filter((share, at) => share > shares.plain[at]).length);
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
