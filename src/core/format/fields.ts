/** The pieces that the schemas of stored runs are made of. Each message follows the name of its field. */
import * as v from 'valibot';
import { InputError } from '../input-error';

export type Schema<T> = v.GenericSchema<unknown, T>;

type Fields<Entries extends v.ObjectEntries> = { [Key in keyof Entries]: v.InferOutput<Entries[Key]> };

const PLAIN_OBJECT = v.custom<Record<string, unknown>>(
  (input) => typeof input === 'object' && input !== null && !Array.isArray(input) && !ArrayBuffer.isView(input),
  'must be an object',
);

/** Fields that it does not name are kept, as a hash covers them. */
export function object<Entries extends v.ObjectEntries>(entries: Entries): Schema<Fields<Entries>> {
  return v.pipe(PLAIN_OBJECT, v.looseObject(entries)) as Schema<unknown> as Schema<Fields<Entries>>;
}

export function record<T>(key: v.GenericSchema<string, string>, value: Schema<T>): Schema<Record<string, T>> {
  return v.pipe(PLAIN_OBJECT, v.record(key, value));
}

export function number(min = -Number.MAX_VALUE, max = Number.MAX_VALUE): Schema<number> {
  const message = `must be a number${rangeOf(min, max)}`;
  return v.custom<number>((input) => typeof input === 'number' && input >= min && input <= max, message);
}

export function whole(min = 0, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  const message = min === max ? `must be ${min}` : `must be a whole number${rangeOf(min, max)}`;
  return v.custom<number>((input) => Number.isInteger(input) && Number(input) >= min && Number(input) <= max, message);
}

export const SHARE = number(0, 1);

export function nothing(when: string): Schema<null> {
  return v.null(`must be null ${when}`);
}

export function oneOf<const T extends string | number>(options: readonly T[]): Schema<T> {
  return v.picklist(options, `must be one of ${options.join(', ')}`);
}

export function list<T>(item: Schema<T>, min = 0, max = Infinity): Schema<T[]> {
  return v.pipe(
    v.array(item, 'must be a list'),
    v.check(({ length }) => length >= min && length <= max, lengthMessage(min, max)),
  );
}

/** A list in which `field` goes up from each item to the next. */
export function rising<Field extends string, T extends Record<Field, number>>(
  field: Field,
  items: Schema<T[]>,
  { ties = false } = {},
): Schema<T[]> {
  const follows = (before: number, after: number): boolean => before < after || (ties && before === after);
  return v.pipe(
    items,
    v.check(
      (all) => all.every((item, index) => index === 0 || follows(all[index - 1][field], item[field])),
      `must be in order of ${field}`,
    ),
  );
}

export function distinct<T>(items: Schema<T[]>, keyOf: (item: T) => unknown): Schema<T[]> {
  return v.pipe(
    items,
    v.check((all) => new Set(all.map(keyOf)).size === all.length, 'must hold nothing twice'),
  );
}

export function typedArray<T extends Float64Array | Float32Array | Uint16Array | Uint8Array>(
  Type: { new (length: number): T; readonly name: string },
  length: number,
  { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer = false } = {},
): Schema<T> {
  const fits = (items: T): boolean => {
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (!(item >= min && item <= max) || (integer && !Number.isInteger(item))) return false;
    }
    return true;
  };
  return v.pipe(
    v.custom<T>((input) => input instanceof Type, `must be a packed ${Type.name}`),
    v.check((items) => items.length === length, lengthMessage(length, length)),
    v.check(fits, `must hold only ${integer ? 'whole' : 'finite'} numbers${rangeOf(min, max)}`),
  );
}

/** For fields that must agree: `head` reads some of a value, and `next` makes from that the schema of all of it. */
export function given<Head, T>(head: Schema<Head>, next: (known: Head) => Schema<T>): Schema<T> {
  return v.lazy((input) => {
    const known = v.safeParse(head, input, { abortEarly: true });
    // A head that has failed fails again, and so reports its field.
    return known.success ? next(known.output) : (head as Schema<never>);
  });
}

/** Passes on the `InputError` of a reader that links and flags use too. */
export function acceptedBy<T>(schema: Schema<T>, read: (value: T) => unknown): Schema<T> {
  return v.pipe(
    schema,
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (dataset.typed && !dataset.issues) read(dataset.value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        addIssue({ message: `cannot be used: ${error.message.replace(/\.$/, '')}` });
      }
    }),
  );
}

function rangeOf(min: number, max: number): string {
  if (max < Number.MAX_SAFE_INTEGER) return ` from ${min} to ${max}`;
  return min > Number.MIN_SAFE_INTEGER ? ` of at least ${min}` : '';
}

function lengthMessage(min: number, max: number): (issue: { input: { length: number } }) => string {
  return ({ input: { length } }) =>
    `must have a length of ${min === max ? min : length < min ? `at least ${min}` : `at most ${max}`}, not ${length}`;
}
