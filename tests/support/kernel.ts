/** Holds the platformer's kernel against the readable engine. */
import { expect } from 'vitest';
import { progressOf } from '../../src/core/formula/progress';
import { isVector } from '../../src/core/neural/genome';
import { ENDINGS } from '../../src/core/platform/engine';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import { attempt } from '../../src/labs/platformer/model/agent/attempt';

// One kernel for all tests, so that anything left in its memory would show.
export const kernel = new Kernel();
export const CLASSIC = {
  sensors: 'classic',
  secondHidden: 0,
  speedBonus: 'always',
  decideEvery: 1,
  patience: 0,
  fitness: 'progress',
};
export const genesPerNeuron = ({ sensors }) => ({ vision: 106, footing: 74 })[sensors] ?? 15;

export function onEngine(level, genome, settings) {
  const task = attempt(level, genome, settings);
  const moments = [task.begin()];
  while (!moments.at(-1).game.over) moments.push(task.advance(moments.at(-1)));
  const path = moments.flatMap(({ game }) => [game.player.position.x, game.player.position.y]);
  return { ...task.result(moments.at(-1)), path, moments };
}

function behaviourOf({ path, moments, frames }) {
  const players = moments.map(({ game }) => game.player);
  const share = (holds) =>
    players.filter((player, frame) => frame > 0 && holds(player, players[frame - 1])).length / frames;
  return [
    (path.at(-2) + 12) >> 5,
    Math.max(6 + Math.floor((path.at(-1) + 14) / 32), 0),
    share(({ onGround }) => !onGround),
    share((now, before) => now.maxX > before.maxX),
  ];
}

/** Checks each frame and the score's bits. Gives the engine's episodes, by genome and then level. */
export function expectSame(genomes, levels, set = {}) {
  const vector = genomes.find(isVector);
  const settings = { ...CLASSIC, hidden: vector ? (vector.length - 3) / genesPerNeuron(set) : 1, ...set };
  const episodes = genomes.map((genome) => levels.map((level) => onEngine(level, genome, settings)));
  expect(kernel.score(genomes, levels, settings)).toEqual({
    scores: Float64Array.from(episodes, (all) => all.reduce((total, { score }) => total + score, 0) / levels.length),
    behaviours: Float64Array.from(episodes.flatMap(([first]) => behaviourOf(first))),
    measures: Float64Array.from(
      episodes.flatMap((all) => [
        ENDINGS.indexOf(all[0].ending),
        all.filter(({ ending }) => ending === 'goal').length,
        all.reduce((total, each) => total + progressOf(each), 0) / levels.length,
      ]),
    ),
    frames: episodes.flat().reduce((total, { frames }) => total + frames, 0),
  });
  for (const [index, level] of levels.entries()) {
    for (const [place, genome] of genomes.entries()) {
      const { path, ending } = kernel.trace(genome, level, settings);
      const wanted = episodes[place][index];
      const firstDifference = wanted.path.findIndex((value, i) => value !== path[i]);
      expect([firstDifference, path.length, ending]).toEqual([-1, wanted.path.length, wanted.ending]);
    }
  }
  return episodes;
}
