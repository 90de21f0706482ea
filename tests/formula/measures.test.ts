/** The kernels' measures against what the readable engines' frames show. */
import { expect, test } from 'vitest';
import { runEpisode } from '../../src/core/episode';
import { buildLevel } from '../../src/core/platform/level';
import { integer, stream } from '../../src/core/rng';
import { defaults } from '../../src/core/settings';
import { runTrials } from '../../src/labs/creature/kernel/kernel';
import { decodeBody } from '../../src/labs/creature/model/body/code';
import { MEASURES as CREATURE_MEASURES } from '../../src/labs/creature/model/measures';
import { weightedMean } from '../../src/labs/creature/model/physics/solver';
import { creatureOf, runTrial } from '../../src/labs/creature/model/trial';
import { creature } from '../../src/labs/creature/task';
import { attempt, measuresAt } from '../../src/labs/platformer/model/agent/attempt';
import { MEASURES } from '../../src/labs/platformer/model/agent/measures';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { platformer } from '../../src/labs/platformer/task';
import { expectSame, kernel, onEngine } from '../support/kernel';
import { randomLevel } from '../support/levels';
import { train } from '../support/training';

const named = (names, values) => Object.fromEntries(names.map((name, index) => [name, values[index]]));
const genomesOf = async (task, set) => (await train(task, 3, { set })).run.state.population.genomes;

test.each([
  { optimizer: 'ga' },
  { optimizer: 'neat' },
  { optimizer: 'ga', sensors: 'vision', decideEvery: 3, patience: 40 },
  { optimizer: 'neat', sensors: 'vision', patience: 25 },
])('the platformer, with %o', async (set) => {
  const genomes = await genomesOf(platformer, { ...set, population: 20, hidden: 3, novelty: 1 });
  const seen = new Set();
  for (const [index, genome] of genomes.entries()) {
    const levels = [randomLevel(index, 200), randomLevel(100 + index, 200), buildLevel(generateLevel(index), 300)];
    const settings = { ...defaults(platformer.table), ...set, hidden: 3 };
    for (const level of levels) {
      const values = kernel.measures(genome, level, settings);
      const { moments, ending } = onEngine(level, genome, settings);
      expect(values).toEqual([...measuresAt(moments.at(-1), settings)]);
      const players = moments.map(({ game }) => game.player);
      const total = (of) =>
        players.slice(1).reduce((sum, now, frame) => sum + Number(of(now, players[frame], frame)), 0);
      expect(named(MEASURES, values)).toMatchObject({
        travelled: total((now, before) => Math.abs(now.position.x - before.position.x)) / 32,
        seconds: (moments.length - 1) / 60,
        jumps: total((_, before, frame) => before.onGround && moments[frame].activity.outputs[2] > 0),
        height: Math.max(...players.map(({ position }) => players[0].position.y - position.y)) / 32,
        airtime: total(({ onGround }) => !onGround) / 60,
        ...Object.fromEntries(['goal', 'hole', 'enemy'].map((name) => [name, Number(ending === name)])),
      });
      for (const name of MEASURES) if (values[MEASURES.indexOf(name)] > 0) seen.add(name);
    }
    // Alone in a formula, a measure must still be counted.
    const alone = { ...settings, fitness: `1 + ${MEASURES[index % MEASURES.length]}` };
    expectSame([genome], levels, alone);
    expect(kernel.results(genome, levels, alone)).toEqual(
      levels.map((each) => runEpisode(attempt(each, genome, alone))),
    );
  }
  expect([...seen]).toEqual(expect.arrayContaining(['travelled', 'jumps', 'height', 'airtime']));
});

test.each([
  { body: 'quadruped', task: 'run', headRule: false, optimizer: 'ga' },
  { body: 'biped', task: 'run' },
  { body: 'hopper', task: 'jump' },
  { body: 'swimmer', task: 'swim' },
])('the creatures, with %o', async (set) => {
  const rng = stream(5, 0);
  for (const genome of await genomesOf(creature, { ...set, population: 6 })) {
    const name = CREATURE_MEASURES[integer(rng, 0, CREATURE_MEASURES.length - 1)];
    const settings = { ...defaults(creature.table), ...set, fitness: `2 * ${name}` };
    const one = creatureOf(decodeBody(set.body), genome, settings);
    const frames = [];
    const observer = (_, { joints, touching, tensions }) =>
      frames.push({
        x: weightedMean(one.rig, joints, 0),
        y: weightedMean(one.rig, joints, 1),
        down: [...touching.keys()].filter((joint) => touching[joint]),
        force: tensions.reduce((sum, each) => sum + Math.abs(each), 0) / tensions.length,
      });
    const replayed = runTrial(one, settings, { observer });
    expect(runTrials([one], [settings])).toEqual([[replayed]]);

    const total = (of) => frames.slice(1).reduce((sum, now, frame) => sum + Number(of(now, frames[frame])), 0);
    const flies = ({ down }) => set.task !== 'swim' && down.length === 0;
    const own = runTrial(one, { ...settings, fitness: 'progress' }).score;
    const measures = named(CREATURE_MEASURES, replayed.measures);
    expect(measures).toEqual({
      progress: own,
      distance: frames.at(-1).x - frames[0].x,
      seconds: (frames.length - 1) / 60,
      energy: total(({ force }) => force) / 60,
      height: Math.max(...frames.map(({ y }) => y)) - frames[0].y,
      airtime: total(flies) / 60,
      hops: total((now, before) => flies(now) && Math.max(now.y - before.y, 0)),
      scraping: total(({ down }) => down.some((joint) => !one.rig.isFoot[joint])) / 60,
      fell: Math.sign(total(({ down }) => down.some((joint) => one.rig.body.joints[joint].head))),
    });
    expect(replayed).toMatchObject({ score: 2 * measures[name] + 0, progress: own });
  }
});
