import { altered, type GraphGenome } from '../../neural/graph';
import type { Rng } from '../../rng';

/** The chance that a connection stays off when either parent has it off. */
const STAYS_OFF = 0.75;

/**
 * Lines the connections up by innovation. Where both parents have one, the child takes either's weight. The rest come from the
 * fitter parent, so the child has that parent's shape, and no loop. Traits come from one parent, as they work together.
 */
export function crossover(rng: Rng, fitter: GraphGenome, other: GraphGenome): GraphGenome {
  const others = other.wires;
  let passed = 0;
  return {
    wires: fitter.wires.map((connection) => {
      while (passed < others.length && others[passed].innovation <= connection.innovation) passed++;
      if (passed === 0 || others[passed - 1].innovation !== connection.innovation) return connection;
      const match = others[passed - 1];
      const weight = rng() < 0.5 ? connection.weight : match.weight;
      const on = (connection.on && match.on) || rng() >= STAYS_OFF;
      return Object.is(weight, connection.weight) && on === connection.on
        ? connection
        : altered(connection, weight, on);
    }),
    traits: fitter.traits,
  };
}
