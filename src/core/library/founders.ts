/** The vectors of a defined task's generation 0. */
import type { Blueprint } from '../neural/blueprint';
import { genesOf, shapeOf } from '../neural/vector-layout';
import { gaussian } from '../rng';
import type { Founders } from '../training/task';
import type { DefinedSettings } from './rules';

/**
 * Biases start at 0, and weights with a σ of 1 / √(the neuron's inputs), after LeCun. A founder's actions then follow its
 * observation, however many inputs there are.
 */
export function foundersOf(blueprint: (settings: DefinedSettings) => Blueprint): Founders<DefinedSettings> {
  return {
    kinds: [],
    kindOf: () => -1,
    draw(rng, _place, settings, into) {
      const { inputs, hidden, outputs } = shapeOf(blueprint(settings));
      const second = (inputs + 1) * hidden;
      into.fill(0);
      for (let gene = 0; gene < inputs * hidden; gene++) into[gene] = gaussian(rng) / Math.sqrt(inputs);
      for (let gene = 0; gene < hidden * outputs; gene++) into[second + gene] = gaussian(rng) / Math.sqrt(hidden);
    },
    scales: (settings) => new Float64Array(genesOf(blueprint(settings))).fill(1),
  };
}
