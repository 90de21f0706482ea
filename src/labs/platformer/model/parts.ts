/** The parts of an agent's brain that can be switched off. */
import { Genome } from '../../../core/neural/genome';
import type { Part } from '../../../core/training/evolution';
import { type AttemptSettings, shapeOf } from './attempt';
import { SENSOR_SETS } from './sensor-sets';

/** In the order of the network diagram's nodes. */
export function partsOf(settings: AttemptSettings): Part[] {
  return [
    ...SENSOR_SETS[settings.sensors].names.map(
      (name, index): Part => ({ key: `sensor:${index}`, name, kind: 'sense' }),
    ),
    ...Array.from(
      { length: settings.hidden },
      (_, index): Part => ({ key: `neuron:${index}`, name: `Neuron ${index + 1}`, kind: 'neuron' }),
    ),
  ];
}

/** A copy with every wire out of these parts cut, which is the same as their reading 0. */
export function cutParts(genome: Genome, keys: readonly string[], settings: AttemptSettings): Genome {
  const cut = genome.slice();
  const { hidden, output } = Genome.decode(cut, shapeOf(settings));
  for (const key of keys) {
    const [kind, index] = key.split(':');
    for (const weights of (kind === 'sensor' ? hidden : output).weights) weights[Number(index)] = 0;
  }
  return cut;
}
