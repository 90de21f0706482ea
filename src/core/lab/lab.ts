/** A lab as the shared code knows it. Whoever needs labs is handed the list, so an entry file can add to it at run time. */
import type { ExperimentLab } from '../experiment/guide';
import { InputError, PASS_MODULE, quote } from '../input-error';
import type { Task } from '../training/task';
import type { ShippedRun } from './shipped';
import type { Stepper } from './stepper';

/** It has a `task` or a `stepper`. Its parts load on demand. */
export interface Lab {
  /** Its name in links, in files and on the command line. */
  readonly id: string;
  readonly title: string;
  /** For a lab that evolves a population in the pool. */
  task?(): Promise<Task>;
  /** For a lab with no population. */
  stepper?(): Promise<Stepper>;
  experiments?(): Promise<ExperimentLab>;
  readonly shipped?: readonly ShippedRun[];
}

/** `advice` says how to bring a task that is none of these. */
export function findLab<L extends Lab>(
  labs: readonly L[],
  id: string,
  advice = `give its name, and ${PASS_MODULE}`,
): L {
  const lab = labs.find((each) => each.id === id);
  if (lab) return lab;
  const names = labs.map((each) => each.id).join(', ');
  throw new InputError(`There is no lab ${quote(id)}. The labs are: ${names}. For a task of your own, ${advice}`);
}

/** A pool worker asks for its task with every job. */
const tasks = new WeakMap<Lab, Promise<Task>>();

export function loadTask(labs: readonly Lab[], id: string): Promise<Task> {
  const lab = findLab(labs, id);
  if (!lab.task) throw new InputError(`The ${id} lab evolves no population.`);
  const task = tasks.get(lab) ?? lab.task();
  tasks.set(lab, task);
  return task;
}

/** Null for a lab that evolves a population. */
export async function loadStepper(labs: readonly Lab[], id: string): Promise<Stepper | null> {
  return findLab(labs, id).stepper?.() ?? null;
}

export function shippedRuns(labs: readonly Lab[]): ShippedRun[] {
  return labs.flatMap(({ shipped = [] }) => shipped);
}
