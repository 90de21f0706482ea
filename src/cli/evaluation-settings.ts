/** `evaluate --set`: a champion under other settings of its task. */
import { InputError } from '../core/input-error';
import { isVector } from '../core/neural/genome';
import { vectorRefitter } from '../core/neural/vector-layout';
import { idleNotes, type Settings, settingOf, withSettings } from '../core/settings';
import { turnFor } from '../core/training/champion';
import type { Champion } from '../core/training/individual';
import { shapesSearch } from '../core/training/standalone';
import type { Task } from '../core/training/task';
import type { Turn } from '../core/turn';

interface Subject {
  readonly task: Task;
  readonly champion: Champion;
  readonly turn: Turn;
}

type Entries = readonly [key: string, text: string][];

/** Throws for a key that a finished champion cannot take, and for a bad value. */
export function trialSettings(task: Task, base: Settings, set: Entries): Settings {
  const { table } = task;
  const applies = (key: string): boolean => !shapesSearch(task, key) && !settingOf(table, key).restarts;
  const fixed = set.find(([key]) => !applies(key))?.[0];
  if (fixed !== undefined) {
    const why = table.rows[fixed].restarts ? 'shaped the champion from the start' : 'only steers the training';
    const others = Object.keys(table.rows).filter(applies).join(', ');
    throw new InputError(`${fixed} ${why}, so it cannot apply to a finished champion. These can: ${others}.`);
  }
  return withSettings(table, base, set);
}

/**
 * `implied` are settings that go with those of `set`, unless it has their keys. As after a change in mid-run, the brain keeps
 * every connection whose two ends still exist.
 */
export function underSettings(
  { task, champion, turn }: Subject,
  set: Entries,
  implied: Settings,
): Pick<Subject, 'champion' | 'turn'> {
  const before = turnFor(champion, turn).settings;
  const settings = trialSettings(task, { ...before, ...implied }, set);
  for (const note of idleNotes(task.table, set, settings)) console.error(note);
  const { id, score, genome } = champion;
  const refitted = isVector(genome) ? vectorRefitter(task.blueprint(before), task.blueprint(settings))?.(genome) : null;
  return { champion: { id, score, genome: refitted ?? genome }, turn: { ...turn, settings } };
}
