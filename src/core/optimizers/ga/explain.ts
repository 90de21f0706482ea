/** How one child came about, found by running the real selection and breeding again. */
import type { Genome } from '../../neural/genome';
import type { Turn } from '../../training/evolution';
import type { Scored } from '../optimizer';
import { type GaState, ga, isStagnant, selectBrood } from './ga';
import type { Mutation } from './operators';
import type { GaSettings } from './settings';

/** In places of the generation before the child's. */
export interface Tournament {
  /** In the order drawn. One agent can be drawn more than once. */
  readonly entrants: readonly number[];
  readonly winner: number;
}

export interface Conception {
  readonly tournaments: readonly [Tournament, Tournament];
  /** If not, the child has one parent, and both tournaments are that parent's. */
  readonly crossed: boolean;
  readonly alpha: number;
  readonly mutation: Mutation;
  readonly boosted: boolean;
  /** Generations since the best score last rose. */
  readonly stale: number;
  /** The child before mutation. */
  readonly blended: Genome;
  readonly child: Genome;
}

/** The child at `place` of the turn's generation. `state` and `last` are as the generation before left them. */
export function explainChild(state: GaState, last: Scored, turn: Turn<GaSettings>, place: number): Conception {
  const entrants: [number[], number[]] = [[], []];
  const brood = selectBrood(state, last, turn, (tournament) =>
    tournament >> 1 === place ? (entrant) => entrants[tournament & 1].push(entrant) : undefined,
  );
  if (place < brood.survivors.length || place >= turn.settings.population) {
    throw new RangeError(`No child was born in place ${place} of generation ${turn.generation}.`);
  }

  const order = brood.order(place, place + 1);
  const breed = (mutation: Mutation): Genome => {
    const genome = new Float64Array(last.genomes[0].length);
    ga.make({ ...order, mutation }, [genome]);
    return genome;
  };
  const tournament = (side: 0 | 1): Tournament => ({
    entrants: entrants[side],
    winner: brood.parents[2 * place + side],
  });
  const crossed = entrants[1].length > 0;
  return {
    tournaments: [tournament(0), tournament(crossed ? 1 : 0)],
    crossed,
    alpha: order.alpha,
    mutation: order.mutation,
    boosted: isStagnant(state, turn.settings),
    stale: state.stale,
    // Blending draws from the child's stream first, so it is the same with mutation off.
    blended: breed({ rate: 0, strength: 0 }),
    child: breed(order.mutation),
  };
}

/** Where blending can put a gene: the parents' interval, widened on both sides by α times its length. */
export function blendRange(first: number, second: number, alpha: number): [low: number, high: number] {
  const margin = alpha * Math.abs(second - first);
  return [Math.min(first, second) - margin, Math.max(first, second) + margin];
}
