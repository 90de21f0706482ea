export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** A sorted copy, smallest first. */
export function sorted(values: ArrayLike<number>): Float64Array {
  return new Float64Array(values).sort();
}

/** The value below which `share` of the values lie, interpolated. `ascending` must be sorted. */
export function quantile(ascending: ArrayLike<number>, share: number): number {
  const place = (ascending.length - 1) * share;
  const below = ascending[Math.floor(place)];
  const above = ascending[Math.ceil(place)];
  return below === above ? below : below + (above - below) * (place - Math.floor(place));
}

export function median(values: ArrayLike<number>): number {
  return quantile(sorted(values), 0.5);
}

/** Wilson's 95% interval for a share, which also holds near 0 and 1. */
export function shareInterval(hits: number, total: number): [low: number, high: number] {
  const z = 1.959964;
  const centre = hits + (z * z) / 2;
  const reach = z * Math.sqrt((hits * (total - hits)) / total + (z * z) / 4);
  return [Math.max((centre - reach) / (total + z * z), 0), Math.min((centre + reach) / (total + z * z), 1)];
}

/** Whether score `a` beats score `b`. NaN beats nothing and loses to every number. */
export function beats(a: number, b: number): boolean {
  return a > b || (Number.isNaN(b) && !Number.isNaN(a));
}

/** The indexes of the `count` best scores, best first. Of equal scores the earlier one leads. */
export function topIndexes(scores: ArrayLike<number>, count: number): number[] {
  const top: number[] = [];
  for (let index = 0; index < scores.length; index++) {
    let place = top.length;
    while (place > 0 && beats(scores[index], scores[top[place - 1]])) place--;
    if (place >= count) continue;
    top.splice(place, 0, index);
    if (top.length > count) top.pop();
  }
  return top;
}

/** Every index, in the order of `topIndexes`. */
export function rankIndexes(scores: ArrayLike<number>): number[] {
  const indexes = Array.from({ length: scores.length }, (_, index) => index);
  return indexes.sort((a, b) => Number(beats(scores[b], scores[a])) - Number(beats(scores[a], scores[b])));
}

/** Each score's rank, from 1 for the worst. Equal scores share the mean of their ranks. */
export function midRanks(scores: ArrayLike<number>): Float64Array {
  const order = rankIndexes(scores).reverse();
  const ranks = new Float64Array(order.length);
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && !beats(scores[order[to]], scores[order[from]])) to++;
    for (let at = from; at < to; at++) ranks[order[at]] = (from + 1 + to) / 2;
  }
  return ranks;
}

/** Up to `count` indexes, evenly spread over a list of the given length. */
export function spreadIndexes(length: number, count: number): number[] {
  const taken = Math.min(length, count);
  return Array.from({ length: taken }, (_, i) => Math.floor((i * length) / taken));
}

/** The item that is there most often. Of several, the one that comes first. */
export function commonest<T>(items: readonly T[]): T {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].reduce((most, each) => (each[1] > most[1] ? each : most))[0];
}
