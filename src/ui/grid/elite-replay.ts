/** A gait of the archive on the stage, whether it was chosen in the grid or named by a link. */
import { parseWhole } from '../../core/settings';
import { GRID_CELLS } from '../../core/training/behaviour';
import type { Elite } from '../../core/training/questions';
import type { CreatureTypes } from '../../labs/creature/model/types';
import type { Training } from '../../store/training';
import type { ReplayKey } from '../../store/training-links';
import type { TrainingState } from '../../store/training-state';
import { formatScore } from '../readouts/score';
import { describeCell, type Gaits } from './grid';

/** A gait, and a generation after which the archive held it. */
export interface Choice {
  readonly gait: Elite;
  readonly generation: number;
}

export const GAIT_KEY: ReplayKey<CreatureTypes> = {
  key: 'gait',
  read(text) {
    const cell = parseWhole('gait', text, 0, GRID_CELLS - 1);
    return async (training, generation) => {
      // It fails only if another run is opened meanwhile, or if training has stopped, which the page says itself.
      const gaits = await training
        .analysis()
        .ask('grid', generation)
        .catch(() => null);
      if (!gaits) return;
      const gait = gaits.cells.find((each) => each.cell === cell);
      if (gait) return watchGait(training, gaits, gait);
      return training.visit({ generation }, `Cell ${cell} of the archive holds no gait yet, so this is the champion.`);
    };
  },
};

export function watchGait(training: Training<CreatureTypes>, gaits: Gaits, gait: Elite): Promise<void> {
  const { generation } = gaits;
  const link = { generation, query: `${GAIT_KEY.key}=${gait.cell}`, name: 'this gait' };
  const kind = describeCell(gaits.settings.task, gait.cell);
  const line = `The best gait with ${kind}. It scored ${formatScore(gait.score, 'm')}.`;
  return training.visit({ generation, champion: gait, link }, line);
}

export function gaitOnStage({ visit }: TrainingState<CreatureTypes>): Choice | null {
  const cast = visit?.cast;
  return cast?.link && cast.champion ? { gait: cast.champion as Elite, generation: cast.generation } : null;
}

/**
 * Makes a whole generation from the gait, and gives its number. `breedFrom` names a cell, which may get another gait at
 * any time, so the change must come straight after a generation that is known to hold this one.
 */
export async function breedFrom(
  training: Training<CreatureTypes>,
  choice: Choice,
  latest: Gaits | null,
): Promise<number> {
  const { gait } = choice;
  const isHeld = latest?.cells.some(({ id, cell }) => id === gait.id && cell === gait.cell);
  const generation = latest && isHeld ? Math.max(latest.generation, choice.generation) : choice.generation;
  const { recipe, settings } = training.store.getState();
  const values = [recipe.settings, settings].map(({ breedFrom }) => breedFrom);
  const changed = recipe.changes.filter(({ key }) => key === 'breedFrom').map(({ value }) => String(value));
  const count = Math.max(...[...values, ...changed].map((value) => Number(value.split('-')[1] ?? 0)));
  await training.changeAfter(generation, 'breedFrom', `${gait.cell}-${count + 1}`);
  return generation + 1;
}
