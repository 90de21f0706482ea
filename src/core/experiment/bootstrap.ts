/**
 * A bootstrap interval for a mean of paired differences. Each resample keeps or drops each pair by the toss of a coin
 * (Hartigan 1969, "Using subsample values as typical values").
 *
 * Drawing with replacement gives intervals that are too narrow with few pairs, or with many ties. This one excludes 0
 * just when the sign-flip test rejects, so two variants that are alike are told apart at the stated rate or less,
 * whatever the shape of their scores. For variants that differ, it is exact if the differences lie evenly about their mean.
 */
import { stream, streamKey } from '../rng';

const LEAST_RESAMPLES = 8192;
/** Resamples beyond each end of the interval, so that a far end does not rest on a handful. */
const LEAST_IN_TAIL = 50;

/** With fewer pairs, even a win in every one could be luck. `risk` is 1 less the confidence. */
export function pairsNeeded(risk: number): number {
  let pairs = 1;
  for (let chance = 1; chance > risk; chance /= 2) pairs++;
  return pairs;
}

/** Null if there are too few differences. The same ones always give the same interval. */
export function bootstrapInterval(differences: readonly number[], risk: number): [low: number, high: number] | null {
  if (differences.length < pairsNeeded(risk)) return null;
  const wanted = Math.max(LEAST_RESAMPLES, Math.ceil((2 * LEAST_IN_TAIL) / risk));
  // Few pairs have few subsets, and then each is taken once.
  const subsets = differences.reduce((count) => 2 * count, 1);
  const exact = subsets <= wanted;
  const rng = stream(streamKey(0, 0, 'bootstrap'));
  // The empty subset is left out, and counts as lying beyond both ends.
  const means = new Float64Array(Math.min(subsets, wanted) - 1);
  for (let done = 0; done < means.length; ) {
    let total = 0;
    let kept = 0;
    let coins = 0;
    for (let pair = 0; pair < differences.length; pair++, coins >>>= 1) {
      if (pair % 32 === 0) coins = exact ? done + 1 : rng.int32();
      total += (coins & 1) * differences[pair];
      kept += coins & 1;
    }
    if (kept > 0) means[done++] = total / kept;
  }
  means.sort();
  const beyond = Math.floor(((means.length + 1) * risk) / 2) - 1;
  return [means[beyond], means[means.length - 1 - beyond]];
}
