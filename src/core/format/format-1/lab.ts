import type { Settings } from '../../settings';
import type { State } from '../../training/state';
import type { Task } from '../../training/task';
import type { Saved } from '../saved';

/** What format 1 ties down of a task. None of it may change. */
export interface Format1Lab {
  /** The keys of the settings that it had. */
  readonly settings: readonly string[];
  /** Checks a stored run, and gives it in today's layout. */
  migrate(task: Task, saved: Saved): object;
  /** The state as format 1 held it, with more only where the recipe used something newer. Hashes digest this. */
  view(state: State, settings: Settings): object;
}
