/** A lesson's run of a lab that evolves a population, and the figures that such a run has. */
import { diversityOf, isVector } from '../neural/genome';
import { mean } from '../statistics';
import type { Champion } from '../training/individual';
import { poolInPlace } from '../training/jobs';
import type { LabTypes } from '../training/lab-types';
import { advanceRun } from '../training/loop';
import type { Row } from '../training/row';
import { newRun, type Run, turnOf } from '../training/run';
import type { State } from '../training/state';
import type { Task } from '../training/task';
import type { Stop, Trace, Tracer } from './trace';

/** A run after a generation. */
interface Moment {
  readonly task: Task;
  readonly run: Run;
  readonly state: State;
  readonly champion: Champion;
  readonly row: Row;
  readonly isLast: boolean;
}

const UNSEEN_LEVELS = 50;
/** Generations between two tests on unseen levels. */
const UNSEEN_GAP = 10;

const FIGURES = {
  /** The generation's top score, its mean, and the top score of the run so far. */
  best: ({ row }) => row.best,
  mean: ({ row }) => row.mean,
  record: ({ state }) => state.best.score,
  /** What the generation's best scores under the lab's own rule. */
  progress: ({ row }) => row.progress ?? row.best,
  /** In how many generations so far the top score was below the one before. */
  setbacks: ({ run: { rows } }) => rows.filter(({ best }, index) => index > 0 && best < rows[index - 1].best).length,
  diversity: ({ state }) => diversityOf(state.population.genomes),
  /** How many different behaviours the generation has, on the axes that novelty reads. */
  behaviours({ task, run, state }) {
    const { axes, novelty } = task.behaviour(run.recipe.settings);
    const { scores, behaviours } = state.population;
    return new Set(
      Array.from(scores, (_, place) => novelty.map((axis) => behaviours[place * axes.length + axis]).join()),
    ).size;
  },
  /** Those of the champion that are switched on. A vector has one for each gene. */
  connections: ({ champion: { genome } }) =>
    isVector(genome) ? genome.length : genome.wires.filter(({ on }) => on).length,
  /** The mean score of the run's best on unseen levels. */
  unseenScore: ({ task, run, state, row, isLast }) =>
    isLast || row.generation % UNSEEN_GAP === 0
      ? mean(unseenTrials(task, run, state, UNSEEN_LEVELS).map(({ score }) => score))
      : null,
} satisfies Record<string, (moment: Moment) => number | null>;

export type TaskFigure = keyof typeof FIGURES;

/** `onUnseen` gives the settings under which the stage shows the test case of a seed. */
export function taskTracer<L extends LabTypes>(
  task: Task<L>,
  onUnseen?: (seed: number) => Partial<L['settings']>,
): Tracer<L['settings'], TaskFigure, L['scene']> {
  return async (
    { seed, settings, last, figures, stops: wanted, unseenStops },
    onProgress,
  ): Promise<Trace<L['scene']>> => {
    const pool = poolInPlace(task);
    const curves = figures.map((): (number | null)[] => []);
    const stops: Stop<L['scene']>[] = [];
    const keep = (step: number, scene: L['scene']) => stops.push({ step, frames: scene.frames, scene });
    let run = newRun<L>({ seed, settings, changes: [] });
    for (let generation = 0; generation <= last; generation++) {
      const step = await advanceRun(task, pool, run);
      run = step.run;
      const [state, champion] = [run.state as State, run.champion as Champion];
      const moment = { task, run, state, champion, row: step.row, isLast: generation === last };
      for (const [place, figure] of figures.entries()) curves[place].push(FIGURES[figure](moment));
      if (wanted.includes(generation)) keep(generation, task.scene(champion, state, turnOf(run, generation)));
      onProgress?.((generation + 1) / (last + 1));
    }
    if (unseenStops > 0) {
      const state = run.state as State;
      for (const trial of unseenTrials(task, run, state, unseenStops)) {
        const turn = { seed, generation: last, settings: { ...settings, ...onUnseen?.(trial.seed) } };
        const champion = { ...state.best, score: trial.score };
        keep(last, task.scene(champion, null, turn));
      }
    }
    return { seed, steps: run.rows.map(({ generation }) => generation), curves, stops };
  };
}

function unseenTrials(task: Task, { recipe }: Run, { best }: State, count: number) {
  return [...(task.unseen?.(best.genome, recipe.settings, recipe, count) ?? [])].flat();
}
