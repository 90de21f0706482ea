import * as v from 'valibot';
import { NUMBER, SWITCH, TEXT } from '../json-file';
import { ENDINGS } from '../platform/engine';
import type { Settings, SettingsTable } from '../settings';
import { digest } from '../typed-json';
import { given, list, object, oneOf, record, whole } from './fields';
import { SEED } from './recipe';
import { settingsSchema } from './settings';

interface Lab<S extends Settings, Action> {
  readonly table: SettingsTable<S>;
  readonly actions: readonly Action[];
  /** At one level. */
  readonly maxAttempts: number;
  /** Of one attempt. */
  readonly maxFrames: number;
  levelCount(settings: S): number;
}

const STATUS_KEY = v.pipe(TEXT, v.regex(/^-?\d{1,9}$/, 'is not the code of a status'));

export function ariaRunSchema<S extends Settings, Action extends number>(lab: Lab<S, Action>) {
  const { length } = lab.actions;
  const action = oneOf(lab.actions);
  const lesson = object({
    outcomes: list(object({ ending: oneOf(ENDINGS), frames: whole(0, lab.maxFrames) }), 0, lab.maxAttempts),
    memory: object({
      successes: record(STATUS_KEY, action),
      failures: record(STATUS_KEY, list(action, 0, length)),
      values: record(STATUS_KEY, list(NUMBER, length, length)),
    }),
    trap: v.nullable(
      object({
        status: whole(Number.MIN_SAFE_INTEGER),
        action,
        kind: oneOf(['wall', 'circle', 'fatal', 'slow']),
        certain: SWITCH,
      }),
    ),
  });
  const head = { seed: SEED, settings: settingsSchema(lab.table) };
  return given(object(head), ({ settings }) => {
    const levels = lab.levelCount(settings);
    return object({ ...head, lessons: list(lesson, levels, levels) });
  });
}

/** A run's hash covers what she has learnt. */
export function hashAriaRun({ lessons }: { readonly lessons: object }): string {
  return digest(lessons);
}
