/** The holder of a cell on the stage, whether it was chosen in the grid or named by a link. */

import { parseWhole } from '../../core/settings';
import { GRID_CELLS } from '../../core/training/behaviour';
import { axesOf, describeCell } from '../../core/training/cell-words';
import type { LabTypes } from '../../core/training/lab-types';
import { isFresh, unitOf } from '../../core/training/metric';
import type { Elite } from '../../core/training/questions';
import type { Training } from '../../store/training';
import type { ReplayKey } from '../../store/training-links';
import type { TrainingState } from '../../store/training-state';
import { formatScore } from '../readouts/score';
import type { TaskOutline } from '../training/outline';
import { type Grid, wordsOf } from './grid';

/** An elite, and a generation after which the grid held it. */
export interface Choice {
  readonly elite: Elite;
  readonly generation: number;
}

export function cellKey<L extends LabTypes>(task: TaskOutline<L>): ReplayKey<L> {
  const words = wordsOf(task);
  return {
    key: words.key,
    read(text) {
      const cell = parseWhole(words.key, text, 0, GRID_CELLS - 1);
      return async (training, generation) => {
        // It fails only if another run is opened meanwhile, or if training has stopped, which the page says itself.
        const grid = await training
          .analysis()
          .ask('grid', generation)
          .catch(() => null);
        if (!grid) return;
        const elite = grid.cells.find((each) => each.cell === cell);
        if (elite) return watchElite(training, task, grid, elite);
        return training.visit(
          { generation },
          `The grid holds no ${words.elite} with ${describeCell(axesOf(task.behaviour(grid.settings)), cell)}, so this is the champion.`,
        );
      };
    },
  };
}

export function watchElite<L extends LabTypes>(
  training: Training<L>,
  task: TaskOutline<L>,
  { generation, settings }: Grid<L['settings']>,
  elite: Elite,
): Promise<void> {
  const words = wordsOf(task);
  const link = { generation, query: `${words.key}=${elite.cell}`, name: `this ${words.elite}` };
  const kind = describeCell(axesOf(task.behaviour(settings)), elite.cell);
  const when = isFresh(task.metric, settings) ? ' in its own generation, and may do otherwise here' : '';
  const line = `The best ${words.elite} with ${kind}. It scored ${formatScore(elite.score, unitOf(task.metric, settings))}${when}.`;
  return training.visit({ generation, champion: elite, link }, line);
}

export function eliteOnStage<L extends LabTypes>(task: TaskOutline<L>, { visit }: TrainingState<L>): Choice | null {
  const cast = visit?.cast;
  if (!cast?.champion || !cast.link?.query.startsWith(`${wordsOf(task).key}=`)) return null;
  return { elite: cast.champion as Elite, generation: cast.generation };
}

/**
 * Makes a whole generation from the elite, and gives its number. `breedFrom` names a cell, which may get another holder at
 * any time, so the change must come straight after a generation that is known to hold this one.
 */
export async function breedFrom<L extends LabTypes>(
  training: Training<L>,
  choice: Choice,
  latest: Grid | null,
): Promise<number> {
  const { elite } = choice;
  const isHeld = latest?.cells.some(({ id, cell }) => id === elite.id && cell === elite.cell);
  const generation = latest && isHeld ? Math.max(latest.generation, choice.generation) : choice.generation;
  const { recipe, settings } = training.store.getState();
  const changed = recipe.changes.filter(({ key }) => key === 'breedFrom').map(({ value }) => value);
  const values = [recipe.settings.breedFrom, settings.breedFrom, ...changed];
  const count = Math.max(...values.map((value) => Number(String(value).split('-')[1] ?? 0)));
  await training.changeAfter(generation, 'breedFrom', `${elite.cell}-${count + 1}`);
  return generation + 1;
}
