import type { GraphGenome } from '../../neural/graph';
import type { Rng } from '../../rng';

/** The chance that a connection stays off when either parent has it off. */
const STAYS_OFF = 0.75;

/**
 * Lines the connections up by innovation. Where both parents have one, the child takes either's weight. The rest come from the
 * fitter parent, so the child has that parent's shape, and no loop. Traits come from one parent, as they work together.
 */
export function crossover(rng: Rng, fitter: GraphGenome, other: GraphGenome): GraphGenome {
  const matches = new Map(other.wires.map((connection) => [connection.innovation, connection]));
  return {
    wires: fitter.wires.map((connection) => {
      const match = matches.get(connection.innovation);
      if (!match) return connection;
      const weight = rng() < 0.5 ? connection.weight : match.weight;
      return { ...connection, weight, on: (connection.on && match.on) || rng() >= STAYS_OFF };
    }),
    traits: fitter.traits,
  };
}
