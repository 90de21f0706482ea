/** How one child came about, found by running the real selection and breeding again. */
import type { Vector } from '../../neural/vector';
import { sum } from '../../statistics';
import type { Turn } from '../../turn';
import type { Conception, Mutation, Tournament } from '../conception';
import type { Scored } from '../optimizer';
import { type GaState, isStagnant, make, select } from './breeding';
import { weightsOf } from './selection';
import type { GaSettings } from './settings';

/** The child at `place` of the turn's generation. `state` and `last` are as the generation before left them. */
export function explainChild(state: GaState, last: Scored, turn: Turn<GaSettings>, place: number): Conception {
  const entrants: [number[], number[]] = [[], []];
  const offspring = select(state, last, turn, (tournament) =>
    tournament >> 1 === place ? (entrant) => entrants[tournament & 1].push(entrant) : undefined,
  );
  if (place < offspring.survivors.length || place >= turn.settings.population) {
    throw new RangeError(`No child was born in place ${place} of generation ${turn.generation}.`);
  }

  const batch = offspring.children(place, place + 1);
  const breed = (mutation: Mutation): Vector => {
    const genome = new Float64Array(last.genomes[0].length);
    make({ ...batch, mutation }, [genome]);
    return genome;
  };
  const weights = weightsOf(last.scores, turn.settings);
  const tournament = (side: 0 | 1): Tournament => {
    const winner = offspring.parents[2 * place + side];
    return { entrants: entrants[side], winner, chance: weights && weights[winner] / sum(weights) };
  };
  const crossed = entrants[1].length > 0;
  return {
    selection: turn.settings.selection,
    tournaments: [tournament(0), tournament(crossed ? 1 : 0)],
    crossed,
    recombination: batch.recombination,
    alpha: batch.recombination === 'blend' ? batch.alpha : 0,
    mutation: batch.mutation,
    boosted: isStagnant(state, turn.settings),
    stale: state.stale,
    // Recombination draws from the child's stream first, so it is the same with mutation off.
    blended: breed({ rate: 0, strength: 0 }),
    child: breed(batch.mutation),
  };
}

/** Where blending can put a gene: the parents' interval, widened on both sides by α times its length. */
export function blendRange(first: number, second: number, alpha: number): [low: number, high: number] {
  const margin = alpha * Math.abs(second - first);
  return [Math.min(first, second) - margin, Math.max(first, second) + margin];
}
