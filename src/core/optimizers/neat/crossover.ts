import type { GraphGenome } from '../../neural/graph';
import type { Rng } from '../../rng';

/** The chance that a wire stays off when either parent has it off. */
const STAYS_OFF = 0.75;

/**
 * Lines the wires up by innovation. Where both parents have one, the child takes either's weight. The rest come from the
 * fitter parent, so the child has that parent's shape, and no loop. Traits come from one parent, as they work together.
 */
export function crossover(rng: Rng, fitter: GraphGenome, other: GraphGenome): GraphGenome {
  const matches = new Map(other.wires.map((wire) => [wire.innovation, wire]));
  return {
    wires: fitter.wires.map((wire) => {
      const match = matches.get(wire.innovation);
      if (!match) return wire;
      const weight = rng() < 0.5 ? wire.weight : match.weight;
      return { ...wire, weight, on: (wire.on && match.on) || rng() >= STAYS_OFF };
    }),
    traits: fitter.traits,
  };
}
