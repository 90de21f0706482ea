/** The ways to pick a parent (Goldberg and Deb 1991; Blickle and Thiele 1996). */
import { integer, type Rng } from '../../rng';
import { beats, midRanks, rankIndexes } from '../../statistics';
import type { Selection } from '../conception';
import type { GaSettings } from './settings';

/** Gives a parent's place. `onEntrant` hears of each one that was drawn. */
export type Selector = (rng: Rng, onEntrant?: (place: number) => void) => number;

export function selectorOf(scores: Float64Array, settings: GaSettings): Selector {
  const weights = weightsOf(scores, settings);
  return weights ? wheel(weights) : (rng, onEntrant) => tournament(scores, settings.tournament, rng, onEntrant);
}

/** Each place's chance in one draw is in proportion to its weight. Null for tournaments, which compare instead. */
export function weightsOf(scores: Float64Array, { selection, parentShare }: GaSettings): Float64Array | null {
  return selection === 'tournament' ? null : WEIGHTS[selection](scores, parentShare);
}

const WEIGHTS: Record<Exclude<Selection, 'tournament'>, (scores: Float64Array, share: number) => Float64Array> = {
  // A weight cannot be negative, so scores then count from the lowest.
  roulette(scores) {
    const floor = scores.reduce((lowest, score) => (Number.isFinite(score) && score < lowest ? score : lowest), 0);
    const weights = scores.map((score) => (Number.isFinite(score) ? score - floor : 0));
    return weights.some((weight) => weight > 0) ? weights : weights.fill(1);
  },
  rank: midRanks,
  truncation(scores, share) {
    const weights = new Float64Array(scores.length);
    for (const place of rankIndexes(scores).slice(0, Math.max(Math.round(share * scores.length), 1)))
      weights[place] = 1;
    return weights;
  },
};

/** The best of `size` entrants, drawn with replacement. */
function tournament(scores: Float64Array, size: number, rng: Rng, onEntrant?: (place: number) => void): number {
  let winner = -1;
  for (let round = 0; round < size; round++) {
    const entrant = integer(rng, 0, scores.length - 1);
    onEntrant?.(entrant);
    if (winner < 0 || beats(scores[entrant], scores[winner])) winner = entrant;
  }
  return winner;
}

function wheel(weights: Float64Array): Selector {
  let total = 0;
  const ends = weights.map((weight) => (total += weight));
  return (rng, onEntrant) => {
    const pointer = rng() * total;
    let low = 0;
    for (let high = ends.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (ends[middle] > pointer) high = middle;
      else low = middle + 1;
    }
    onEntrant?.(low);
    return low;
  };
}
