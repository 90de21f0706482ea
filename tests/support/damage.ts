/** Seeded damage to stored data, one field at a time. */
import { integer, pick, stream, streamKey } from '../../src/core/rng';

const OTHER_TYPES = [null, true, 'x', 7, [], {}, new Uint8Array(2)];
const NUMBERS = [-1, 0, 0.5, 1, 3, 64, 255, 100_000, 2 ** 32, 1e15, -1e300, 1e300];

const isBranch = (value) => typeof value === 'object' && value !== null && !ArrayBuffer.isView(value);
const isIndex = (key) => /^\d+$/.test(key);

/** The ways to every field, grouped by kind, so that a long list gets no more damage than a single number. */
function pathsOf(value, path = [], kinds = new Map()) {
  for (const [key, item] of Object.entries(value)) {
    const kind = [...path, key].map((step) => (isIndex(step) ? '#' : step)).join('.');
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind).push([...path, key]);
    if (isBranch(item)) pathsOf(item, [...path, key], kinds);
  }
  return kinds;
}

/** Values of the same type that may not fit: other numbers, other lengths, another order. */
function othersOf(value, rng) {
  if (typeof value === 'number') return [value + 1, value - 1, pick(rng, NUMBERS), pick(rng, NUMBERS)];
  if (typeof value === 'string') return ['', `${value}x`, value.slice(0, -1)];
  if (typeof value === 'boolean') return [!value];
  if (Array.isArray(value)) return [[], value.slice(1), [...value, ...value.slice(-1)], value.toReversed()];
  if (!ArrayBuffer.isView(value)) return [];
  const place = integer(rng, 0, value.length - 1);
  const longer = value.constructor.of(...value, 0);
  return [value.slice(1), longer, value.with(place, NaN), value.with(place, pick(rng, NUMBERS))];
}

/** Without a `value`, the field is taken out. */
export function withField(whole, [key, ...rest], value) {
  const item = rest.length > 0 ? withField(whole[key], rest, value) : value;
  if (Array.isArray(whole)) return whole.toSpliced(Number(key), 1, ...(item === undefined ? [] : [item]));
  const { [key]: _old, ...others } = whole;
  return item === undefined ? others : { ...whole, [key]: item };
}

/** For each kind of field: one taken out, one of another type, and some of the same type. */
export function* damagesTo(whole, seed) {
  const rng = stream(streamKey(seed, 0, 'damage'));
  for (const paths of pathsOf(whole).values()) {
    const path = pick(rng, paths);
    const old = path.reduce((value, key) => value[key], whole);
    for (const value of [undefined, pick(rng, OTHER_TYPES), ...othersOf(old, rng)]) {
      yield { path, value, damaged: withField(whole, path, value) };
    }
  }
}
