import type { Yardstick } from '../../../core/experiment/yardstick';
import type { CreatureSettings, TaskName } from './settings';

/** A run succeeds when its best score is this many lengths of the body as drawn. */
export const PASS_LENGTHS: Readonly<Record<TaskName, number>> = { run: 8, swim: 4, jump: 2 };

const FEATS: Readonly<Record<TaskName, string>> = { run: 'runs', swim: 'swims', jump: 'makes hops that add up to' };

export const creatureYardstick: Yardstick<CreatureSettings> = {
  unit: 'm',
  cost: ({ population }) => population,
  scale: ({ task }) => task,
  success: ({ task }) => `its champion ${FEATS[task]} ${PASS_LENGTHS[task]} body lengths`,
};
