/** A defined task as the training loop sees it. */
import type { Blueprint } from '../neural/blueprint';
import type { Genome } from '../neural/genome';
import { mean, sum } from '../statistics';
import type { BehaviourSpace } from '../training/behaviour';
import type { Scene } from '../training/lab-types';
import type { Row } from '../training/row';
import type { SeededTrial, Task } from '../training/task';
import type { Turn } from '../turn';
import { spaceOf } from './behaviour';
import { type Brain, blueprintOf, brainOf } from './brain';
import type { TaskDefinition } from './definitions';
import { play, TaskEpisode } from './episode';
import type { Moment } from './faults';
import { foundersOf } from './founders';
import { type DefinedSettings, episodeSeeds, FIRST_UNSEEN, rulesOf } from './rules';

/** Plain data, from which `replayOf` plays the champion's episode again. `frames` counts its steps. */
export interface DefinedScene extends Scene {
  /** The run's seed, and the episode's own. */
  readonly seed: number;
  readonly episode: number;
  readonly blueprint: Blueprint;
  /** In this one episode. */
  readonly score: number;
}

export interface DefinedTypes {
  settings: DefinedSettings;
  row: Row;
  scene: DefinedScene;
}

const UNSEEN_BATCH = 50;
/** One episode says little, so a race is the mean of this many unseen ones. */
const RACE_EPISODES = 100;
const MAX_FIRST_CONNECTIONS = 128;

const tasks = new WeakMap<TaskDefinition, Task<DefinedTypes>>();

export function taskFrom(definition: TaskDefinition): Task<DefinedTypes> {
  const task = tasks.get(definition) ?? newTask(definition);
  tasks.set(definition, task);
  return task;
}

function newTask(definition: TaskDefinition): Task<DefinedTypes> {
  const { inputs, outputs, solved } = definition;
  const nodeNames = [...inputs, 'Bias', ...outputs];
  const blueprint = ({ hidden }: DefinedSettings): Blueprint => blueprintOf(definition, hidden);
  let space: BehaviourSpace | undefined;
  const spaceAt = (moment: Moment): BehaviourSpace => {
    space ??= spaceOf(definition, moment);
    return space;
  };

  function trialsIn(
    seeds: readonly number[],
    genome: Genome,
    settings: DefinedSettings,
    moment: Moment,
  ): SeededTrial[] {
    const brain = brainOf(genome, blueprint(settings));
    return seeds.map((seed) => {
      const { score, steps, done } = play(definition, brain, seed, moment);
      const finished = solved !== undefined && score >= solved;
      return { level: `episode ${seed}`, seed, ending: done ? 'done' : 'timeout', finished, score, frames: steps };
    });
  }

  function evaluate(genomes: readonly Genome[], turn: Turn<DefinedSettings>) {
    const seeds = episodeSeeds(turn);
    const plan = blueprint(turn.settings);
    const axes = spaceAt(turn).axes.length;
    const scores = new Float64Array(genomes.length);
    const behaviours = new Float64Array(genomes.length * axes);
    const behaviour = new Float64Array(axes);
    let frames = 0;
    for (let place = 0; place < genomes.length; place++) {
      const brain = brainOf(genomes[place], plan);
      for (const seed of seeds) {
        const episode = new TaskEpisode(definition, seed, turn);
        watch(definition, episode, brain, behaviour);
        scores[place] += episode.score;
        frames += episode.steps;
        for (let axis = 0; axis < axes; axis++) behaviours[place * axes + axis] += behaviour[axis] / seeds.length;
      }
      scores[place] /= seeds.length;
    }
    return { scores, behaviours, measures: new Float64Array(), frames };
  }

  return {
    ...rulesOf(definition),
    module: definition,
    blueprint,
    nodeName: (node) => nodeNames[node],
    behaviour: () => spaceAt(null),
    measures: [],
    scoringOf: ({ episodes, validationEpisodes }) => (episodes > 0 ? `fresh/${validationEpisodes}` : 'fixed'),
    evaluate,
    trials: (genome, turn) => trialsIn(episodeSeeds(turn), genome, turn.settings, turn),
    tryOn: (_set, genome, turn) =>
      trialsIn(seedsFrom(0, turn.settings.validationEpisodes), genome, turn.settings, turn),
    *unseen(genome, settings, _recipe, count) {
      for (let done = 0; done < count; done += UNSEEN_BATCH) {
        yield trialsIn(seedsFrom(FIRST_UNSEEN + done, Math.min(UNSEEN_BATCH, count - done)), genome, settings, null);
      }
    },
    scene(champion, _state, turn) {
      const { seed, generation, settings } = turn;
      const [{ seed: episode, frames, score }] = trialsIn([episodeSeeds(turn)[0]], champion.genome, settings, turn);
      return { generation, champion, frames, seed, episode, blueprint: blueprint(settings), score };
    },
    race: {
      brainKeys: [],
      rateKeys: [],
      trainingKeys: ['episodes', 'validationEpisodes'],
      seen: () => 'no',
      describe: (_settings, round) => `episodes ${raceSeeds(round)[0]} to ${raceSeeds(round).at(-1)}`,
      play(genome, settings, round) {
        const trials = trialsIn(raceSeeds(round), genome, settings, null);
        const solves = trials.filter(({ finished }) => finished).length;
        return {
          score: mean(trials.map(({ score }) => score)),
          frames: sum(trials.map(({ frames }) => frames)),
          ending: solved === undefined ? 'done' : `solved ${solves} of ${trials.length}`,
        };
      },
    },
    founders: foundersOf(blueprint),
    // As in the NEAT paper, unless that would make large graphs.
    firstInputs: () => (inputs.length * outputs.length <= MAX_FIRST_CONNECTIONS ? [...inputs.keys()] : []),
    own: ({ hidden }, encoding) => ({ ...(encoding === 'vector' && { hidden }) }),
    summary: ({ firstSolved }) => ({ firstSolved }),
    // An episode may take any time, so even a small generation is shared out.
    smallestJob: 2,
  };
}

/** Plays to the end, and writes the episode's behaviour. See `spaceOf`. */
function watch(definition: TaskDefinition, episode: TaskEpisode, brain: Brain, behaviour: Float64Array): void {
  const means = definition.behaviour ? 0 : behaviour.length - 1;
  behaviour.fill(0);
  while (!episode.ended) {
    const actions = episode.decide(brain);
    for (let axis = 0; axis < means; axis++) behaviour[axis] += actions[axis];
    episode.step(actions);
  }
  for (let axis = 0; axis < means; axis++) behaviour[axis] /= episode.steps;
  if (means > 0) behaviour[means] = episode.steps;
  else behaviour.set(episode.behaviour(behaviour.length));
}

function raceSeeds(round: number): number[] {
  return seedsFrom(FIRST_UNSEEN + (round - 1) * RACE_EPISODES, RACE_EPISODES);
}

function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
