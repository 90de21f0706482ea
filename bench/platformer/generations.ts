/** Whole generations: selection, breeding, messages, scoring and bookkeeping. */

import { Vector } from '../../src/core/neural/vector';
import { buildLevel } from '../../src/core/platform/level';
import { Replay } from '../../src/core/replay';
import { median, sum } from '../../src/core/statistics';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import { attempt, shapeOf } from '../../src/labs/platformer/model/agent/attempt';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { withPool } from '../../src/workers/node-pool';
import { figure, millions, note, sideBySide } from '../measure';
import { toNeataptic } from './neataptic';
import { type Probed, runProbe } from './probe';
import { CLASSIC, classicRun, train } from './workload';

const SEEDS = [1, 2, 3];
const GENERATIONS = 40;

export async function generations(): Promise<void> {
  await withPool('platformer', 1, async (pool) => {
    const runs = SEEDS.map((seed) => classicRun(seed, { population: 1000 }));
    // The kernel alone scores the very genomes that these runs score.
    const scored: Vector[] = [];
    for (const run of runs) {
      await train(pool, run, GENERATIONS, ({ row, run: { state } }) => {
        const genomes = (state?.population.genomes ?? []) as Vector[];
        scored.push(...genomes.slice(row.generation === 0 ? 0 : Number(CLASSIC.elites)));
      });
    }
    const level = buildLevel(generateLevel(CLASSIC.levelSeed));
    const wasm = new Kernel();
    const genome = scored[scored.length - 1];
    const peer = toNeataptic(Vector.decode(genome, shapeOf(CLASSIC)));
    const replay = new Replay(attempt(level, genome, CLASSIC));
    const inputs = Array.from({ length: 250 }, (_, frame) => replay.at(frame).sensors);

    const rates = await sideBySide({
      async whole() {
        let frames = 0;
        for (const run of runs) frames += (await train(pool, run, GENERATIONS)).frames;
        return frames;
      },
      kernel: () => wasm.score(scored, [level], CLASSIC).frames,
      forward() {
        const passes = 500_000;
        for (let pass = 0; pass < passes; pass++) peer.noTraceActivate(inputs[pass % inputs.length]);
        return passes;
      },
    });
    millions('Whole generations, population 1,000, one worker, frames', rates.whole);
    millions('Kernel alone on the same genomes, frames', rates.kernel);
    millions('neataptic, forward passes alone', rates.forward);
    figure('Whole generations against the kernel alone', rates.whole / rates.kernel, { least: 0.6 });
    figure("Whole generations against neataptic's forward passes", rates.whole / rates.forward, { least: 10 });
  });
}

const rateOf = ({ frames, seconds }: Probed): number => frames / seconds;

export async function twoWorkers(): Promise<void> {
  const together: number[] = [];
  const apart: number[] = [];
  for (const seed of SEEDS) {
    const order = { seed, population: 10_000, generations: GENERATIONS / 2 };
    together.push(rateOf(await runProbe({ ...order, workers: 2 })));
    apart.push(sum((await Promise.all([1, 1].map((workers) => runProbe({ ...order, workers })))).map(rateOf)));
  }
  millions('Two workers, population 10,000, frames', median(together));
  millions('Two one-worker runs at once, frames in all', median(apart));
  figure('Two workers against two runs', median(together.map((rate, i) => rate / apart[i])), { least: 0.8 });
}

export async function scaling(): Promise<void> {
  const small: Probed[] = [];
  const large: Probed[] = [];
  for (const seed of SEEDS) {
    small.push(await runProbe({ seed, population: 1000, generations: GENERATIONS, workers: 1 }));
    large.push(await runProbe({ seed, population: 10_000, generations: GENERATIONS, workers: 1 }));
  }
  const ratio = (of: (probed: Probed) => number): number => sum(large.map(of)) / sum(small.map(of));
  note(
    'Frames simulated, population 10,000 against 1,000',
    ratio((probed) => probed.frames),
  );
  figure(
    'Time, population 10,000 against 1,000',
    ratio((probed) => probed.seconds),
    { most: 11 },
  );
  figure(
    'Peak memory of the process, the same',
    ratio((probed) => probed.peakBytes),
    { most: 11 },
  );
  figure(
    'Live memory at the end, the same',
    ratio((probed) => probed.liveBytes),
    { most: 11 },
  );
}
