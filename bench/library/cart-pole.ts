/** The cart-pole example, through the library. Defaults and both sides' settings were chosen on seeds above 100. */
import cartPole from '../../examples/cart-pole.js';
import { seedsFrom } from '../../src/core/experiment/plan';
import { LABELS } from '../../src/core/optimizers/optimizers';
import { median } from '../../src/core/statistics';
import { train } from '../../src/index';
import { figure, note } from '../measure';
import { type PeerSettings, solveWithPeer } from './neataptic';

const SEEDS = seedsFrom(1, 20);
const GENERATIONS = 100;
const ROUNDS = 5;

/** As `docs/library.md` gives for a small task. */
const QUICK = { population: 20, hidden: 1 };

/** Those of neataptic's manual, each with one episode for a score and with two. The quickest counts. */
const PEERS: Record<string, PeerSettings> = Object.fromEntries(
  Object.entries({
    defaults: {},
    'its page on evolve': { equal: true, elitism: 5, mutationRate: 0.5 },
    'its tutorial': { equal: true, popsize: 100, elitism: 10, mutationRate: 0.5 },
  }).flatMap(([name, options]) => [1, 2].map((episodes) => [`${name}, episodes ${episodes}`, { episodes, options }])),
);

const solve = (seed: number, settings: Record<string, string | number>) =>
  train({ task: cartPole, seed, generations: GENERATIONS, untilSolved: true, settings });

export async function solving(): Promise<void> {
  for (const optimizer of Object.keys(LABELS.withoutSpots)) {
    const solved: number[] = [];
    for (const seed of SEEDS) {
      const { firstSolved, evaluations } = await solve(seed, { optimizer });
      if (firstSolved !== null) solved.push(evaluations);
    }
    const what = `${optimizer}: seeds of 20 solved, in a median of ${median(solved)} episodes`;
    if (optimizer === 'random') note(what, solved.length);
    else figure(what, solved.length, { least: 19 });
  }
}

export async function timeToSolve(): Promise<void> {
  const ours = (settings: Record<string, number>) => async (seed: number) =>
    (await solve(seed, settings)).firstSolved !== null;
  const peer = (settings: PeerSettings) => (seed: number) => solveWithPeer(cartPole, seed, settings, GENERATIONS);
  const contenders = [
    { name: 'Evolarium, settings for a small task', run: ours(QUICK) },
    { name: 'Evolarium, defaults', run: ours({}) },
    ...Object.entries(PEERS).map(([name, settings]) => ({ name: `neataptic, ${name}`, run: peer(settings) })),
  ].map((contender) => ({ ...contender, times: SEEDS.map(() => Infinity) }));

  // A seed's run is the same each round, so its least time is the one that was least disturbed.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of contenders) {
      for (const [index, seed] of SEEDS.entries()) {
        const began = performance.now();
        if (await run(seed)) times[index] = Math.min(times[index], performance.now() - began);
      }
    }
  }
  for (const { name, times } of contenders) note(`${name}: median time`, `${median(times).toFixed(2)} ms`);
  const [quick, usual, ...peers] = contenders.map(({ times }) => median(times));
  figure("Time to solve: neataptic's best against ours", Math.min(...peers) / quick, { least: 3 });
  note('The same against our defaults', Math.min(...peers) / usual);
}
