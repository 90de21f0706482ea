import { type Metric, withFormula } from '../../../core/training/metric';
import { bodyLength } from './body/body';
import { decodeBody } from './body/code';
import type { CreatureSettings, Objective } from './settings';

/** A run succeeds when its best score is this many lengths of the body as drawn. */
const PASS_LENGTHS: Readonly<Record<Objective, number>> = { run: 8, swim: 4, jump: 2 };

const FEATS: Readonly<Record<Objective, string>> = { run: 'runs', swim: 'swims', jump: 'makes hops that add up to' };

const QUANTITIES: Readonly<Record<Objective, string>> = { run: 'Distance run', swim: 'Distance swum', jump: 'Hops' };

let measured = { body: '', length: 0 };

/** The progress at which a run succeeds. */
export function passMark({ task, body }: CreatureSettings): number {
  if (measured.body !== body) measured = { body, length: bodyLength(decodeBody(body)) };
  return PASS_LENGTHS[task] * measured.length;
}

export const creatureMetric: Metric<CreatureSettings> = withFormula({
  unit: 'm',
  quantity: ({ task }) => QUANTITIES[task],
  scale: ({ task }) => task,
  goal: ({ task, body }) => `${task} ${body}`,
  solves: ({ best, progress = best }, settings) => progress >= passMark(settings),
  success: ({ task }) => `its champion ${FEATS[task]} ${PASS_LENGTHS[task]} body lengths`,
});
