/** One thread: the kernel, the readable engine, and neataptic in the readable engine, on the same genomes. */

import { runEpisode } from '../../src/core/episode';
import { Vector } from '../../src/core/neural/vector';
import { Engine } from '../../src/core/platform/engine';
import { buildLevel } from '../../src/core/platform/level';
import { sum } from '../../src/core/statistics';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import { actionsOf, attempt, shapeOf } from '../../src/labs/platformer/model/agent/attempt';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { sense } from '../../src/labs/platformer/model/sensors/classic';
import { withPool } from '../../src/workers/node-pool';
import { figure, millions, sideBySide } from '../measure';
import { type PeerNetwork, toNeataptic } from './neataptic';
import { CLASSIC, classicRun, train } from './workload';

const SEEDS = [1, 2, 3, 4];
const SAMPLED_GENERATIONS = [0, 10, 30, 60];
/** The kernel goes over the genomes this often, so that its rounds are long enough to time. */
const KERNEL_PASSES = 10;

export async function kernel(): Promise<void> {
  const genomes: Vector[] = [];
  await withPool('platformer', 1, async (pool) => {
    for (const seed of SEEDS) {
      await train(pool, classicRun(seed), Math.max(...SAMPLED_GENERATIONS) + 1, ({ row, run }) => {
        if (SAMPLED_GENERATIONS.includes(row.generation))
          genomes.push(...((run.state?.population.genomes ?? []) as Vector[]));
      });
    }
  });

  const level = buildLevel(generateLevel(CLASSIC.levelSeed));
  const peers = genomes.map((genome) => toNeataptic(Vector.decode(genome, shapeOf(CLASSIC))));
  const playPeer = (network: PeerNetwork): number => {
    let state = Engine.start(level);
    while (!state.over) state = Engine.step(state, actionsOf(network.noTraceActivate(sense(state))));
    return state.frame;
  };
  const wasm = new Kernel();
  const { frames } = wasm.score(genomes, [level], CLASSIC);
  const sameFrames = (played: number): number => {
    if (played !== frames) throw new Error(`A contender played ${played} frames, and the kernel ${frames}.`);
    return played;
  };

  const rates = await sideBySide({
    kernel: () => sum(Array.from({ length: KERNEL_PASSES }, () => wasm.score(genomes, [level], CLASSIC).frames)),
    engine: () => sameFrames(sum(genomes.map((genome) => runEpisode(attempt(level, genome, CLASSIC)).frames))),
    neataptic: () => sameFrames(sum(peers.map(playPeer))),
  });
  millions('Kernel, frames', rates.kernel);
  millions('Readable engine, frames', rates.engine);
  millions('neataptic in the readable engine, frames', rates.neataptic);
  figure('Readable engine, ms an individual', (1000 * frames) / rates.engine / genomes.length, { most: 2 });
  figure('Kernel against the readable engine', rates.kernel / rates.engine, { least: 18 });
  figure('Kernel against neataptic', rates.kernel / rates.neataptic, { least: 50 });
}
