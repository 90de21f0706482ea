/** The cart-pole example, through the library. Defaults and both sides' settings were chosen on seeds above 100. */
import cartPole from '../../examples/cart-pole.js';
import { seedsFrom } from '../../src/core/experiment/plan';
import { LABELS } from '../../src/core/optimizers/optimizers';
import { median } from '../../src/core/statistics';
import { defineTask, type TaskDefinition, train } from '../../src/index';
import { figure, note } from '../measure';
import { type PeerSettings, solveWithPeer } from './neataptic';

const SEEDS = seedsFrom(1, 20);
const GENERATIONS = 100;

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

const solve = (task: TaskDefinition, seed: number, settings: Record<string, string | number>) =>
  train({ task, seed, generations: GENERATIONS, untilSolved: true, settings });

export async function solving(): Promise<void> {
  for (const optimizer of Object.keys(LABELS.withoutSpots)) {
    const solved: number[] = [];
    for (const seed of SEEDS) {
      const { firstSolved, evaluations } = await solve(cartPole, seed, { optimizer });
      if (firstSolved !== null) solved.push(evaluations);
    }
    const what = `${optimizer}: seeds of 20 solved, in a median of ${median(solved)} episodes`;
    if (optimizer === 'random') note(what, solved.length);
    else figure(what, solved.length, { least: 19 });
  }
}

export async function timeToSolve(): Promise<void> {
  figure("Time to solve: neataptic's best against our best", await race(cartPole, 5), { least: 3 });
  // neataptic starts every weight above 0, and such a network balances this pole before any evolution.
  console.log('The same task with the sign of the push reversed:');
  const task: TaskDefinition = cartPole;
  const mirrored = defineTask({ ...task, step: (state, actions, random) => task.step(state, [-actions[0]], random) });
  note("neataptic's best against our best", await race(mirrored, 1));
}

/** Prints each contender's median time, and gives the peer's least over ours. A seed that is not solved takes for ever. */
async function race(task: TaskDefinition, rounds: number): Promise<number> {
  const ours = (settings: Record<string, number>) => async (seed: number) =>
    (await solve(task, seed, settings)).firstSolved !== null;
  const peer = (settings: PeerSettings) => (seed: number) => solveWithPeer(task, seed, settings, GENERATIONS);
  const contenders = [
    { name: 'Evolarium, settings for a small task', run: ours(QUICK) },
    { name: 'Evolarium, defaults', run: ours({}) },
    ...Object.entries(PEERS).map(([name, settings]) => ({ name: `neataptic, ${name}`, run: peer(settings) })),
  ].map((contender) => ({ ...contender, times: SEEDS.map(() => Infinity) }));

  // A seed's run is the same each round, so its least time is the one that was least disturbed.
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of contenders) {
      for (const [index, seed] of SEEDS.entries()) {
        if (round > 0 && times[index] === Infinity) continue;
        const began = performance.now();
        if (await run(seed)) times[index] = Math.min(times[index], performance.now() - began);
      }
    }
  }
  for (const { name, times } of contenders) {
    note(name, `${median(times).toFixed(2)} ms, ${times.filter(Number.isFinite).length} solved`);
  }
  const [quick, usual, ...peers] = contenders.map(({ times }) => median(times));
  return Math.min(...peers) / Math.min(quick, usual);
}
