/** What a person is told when a function of theirs throws, or returns what it must not. */
import { InputError, messageOf } from '../input-error';
import type { Turn } from '../turn';
import { plural } from '../words';
import { shown } from './definitions';

/** When a function was called. Null outside any run. */
export type Moment = Pick<Turn, 'seed' | 'generation'> | null;

/** Thrown by our checks of a result. Its message follows the function's name. */
export class BadResult extends Error {}

/** `name` is the task's or the optimiser's, and `called` its function's. `within` places it more closely. */
export function fault(name: string, called: string, moment: Moment, error: unknown, within: string[] = []): InputError {
  const place = [...(moment ? [`generation ${moment.generation}`, `seed ${moment.seed}`] : []), ...within].join(', ');
  const what = error instanceof BadResult ? error.message : `threw: ${messageOf(error)}`;
  return new InputError(`${name}: ${called}() ${what}${place && ` (${place})`}`, { cause: error });
}

/** Throws unless `values` is a list of `count` finite numbers. `nameOf` says which one is at fault. */
export function checkNumbers(values: unknown, count: number, nameOf: (index: number) => string): void {
  if (!isList(values)) throw new BadResult(`returned ${shown(values)}, not a list of ${plural(count, 'number')}`);
  if (values.length !== count) throw new BadResult(`returned ${plural(values.length, 'value')}, not ${count}`);
  for (let index = 0; index < count; index++) {
    if (!Number.isFinite(values[index])) throw new BadResult(`returned ${shown(values[index])} for ${nameOf(index)}`);
  }
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}
