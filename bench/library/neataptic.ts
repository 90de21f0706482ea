/** A defined task solved by neataptic, the peer, under the rules by which we solve it. */
import neataptic from 'neataptic';
import type { TaskDefinition } from '../../src/core/library/definitions';
import { type DefinedSettings, episodeSeeds } from '../../src/core/library/rules';
import { stream } from '../../src/core/rng';
import type { PeerNetwork } from '../platformer/neataptic';

export interface PeerSettings {
  readonly episodes: number;
  /** For its `Neat`. */
  readonly options: object;
}

const VALIDATION_SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

/** Whether a generation's champion reached `solved` in our validation episodes. Its results go unchecked, unlike ours. */
export async function solveWithPeer(
  task: TaskDefinition,
  seed: number,
  { episodes, options }: PeerSettings,
  generations: number,
): Promise<boolean> {
  function meanScore(network: PeerNetwork, seeds: readonly number[]): number {
    let total = 0;
    for (const episode of seeds) {
      const random = stream(episode);
      let state = task.reset(random);
      for (let step = 0; step < task.maxSteps; step++) {
        const actions = network.noTraceActivate(task.observe(state) as number[]);
        // Its neurons give 0 to 1.
        for (let output = 0; output < actions.length; output++) actions[output] = 2 * actions[output] - 1;
        const result = task.step(state, actions, random);
        total += result.reward;
        state = result.state;
        if (result.done) break;
      }
    }
    return total / seeds.length;
  }

  // It draws from Math.random.
  const { random } = Math;
  Math.random = stream(seed, 2 ** 40);
  try {
    let seeds: number[] = [];
    const fitness = (network: PeerNetwork): number => meanScore(network, seeds);
    const neat = new neataptic.Neat(task.inputs.length, task.outputs.length, fitness, options);
    for (let generation = 0; generation < generations; generation++) {
      seeds = episodeSeeds({ seed, generation, settings: { episodes } as DefinedSettings });
      if (meanScore(await neat.evolve(), VALIDATION_SEEDS) >= (task.solved as number)) return true;
    }
    return false;
  } finally {
    Math.random = random;
  }
}
