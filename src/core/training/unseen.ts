/** How a champion does on test cases, which no run trains on or is chosen by. */
import { turnFor } from './champion';
import type { Champion } from './individual';
import type { Records } from './records';
import type { SeededTrial, Task } from './task';

/** A generation's champion, or the one that the run would save, on the first `count` test cases. */
export interface UnseenQuestion {
  readonly generation: number | 'best';
  readonly count: number;
}

export interface Unseen {
  readonly agent: Champion;
  /** Empty in a task that has no test cases. */
  readonly trials: readonly SeededTrial[];
}

export async function testUnseen({ generation, count }: UnseenQuestion, records: Records, task: Task): Promise<Unseen> {
  const agent =
    generation === 'best' ? (await records.stateAfter(records.latest)).best : await records.championOf(generation);
  const { settings } = turnFor(agent, records.turnOf(generation === 'best' ? records.latest : generation));
  const trials: SeededTrial[] = [];
  for (const batch of (count > 0 && task.unseen?.(agent.genome, settings, records.recipe, count)) || []) {
    trials.push(...batch);
    await records.breathe(trials.length / count);
  }
  return { agent, trials };
}
