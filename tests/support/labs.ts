/** The built-in labs, by name. */
import * as lab from '../../src/core/lab/lab';
import { LABS } from '../../src/labs/labs';

export const EVOLVING_LABS = LABS.filter(({ task }) => task).map(({ id }) => id);
export const SHIPPED_RUNS = lab.shippedRuns(LABS);
export const loadTask = (id: string) => lab.loadTask(LABS, id);
export const loadStepper = (id: string) => lab.loadStepper(LABS, id);

export async function loadExperimentLabs() {
  const entries = LABS.flatMap(({ id, experiments }) => experiments?.().then((each) => [id, each] as const) ?? []);
  return Object.fromEntries(await Promise.all(entries));
}
