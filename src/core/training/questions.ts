/** What the page can ask about any run, beside what its lab adds. */
import type { Settings } from '../settings';
import { noveltyPoints } from './behaviour';
import { championAt } from './champion';
import type { Champion } from './individual';
import type { LabTypes } from './lab-types';
import { betterLine, type FamilyTree, familyTree, type Line } from './lineage';
import type { Records } from './records';
import type { Task } from './task';
import { type Birth, explainBirth } from './why';

/** The top scorer of a cell of the grid. */
export interface Elite extends Champion {
  readonly cell: number;
}

/** Where individuals have been, as the points that novelty is measured on, end to end. */
export interface BehaviourMap<S extends Settings = Settings> {
  readonly generation: number;
  readonly settings: S;
  readonly dimensions: number;
  readonly population: Float64Array;
  /** The novel ones of earlier generations, the oldest first. Empty without novelty. */
  readonly archive: Float64Array;
}

export type CommonQuestions<S extends Settings = Settings> = {
  /** These three are about one individual, named by its id. */
  birth: { question: number; answer: Birth<S> };
  family: { question: number; answer: FamilyTree };
  line: { question: number; answer: Line };
  /** The filled cells of the grid of behaviours, after a generation or after the latest. */
  grid: { question: number | null; answer: { generation: number; settings: S; cells: Elite[] } };
  behaviours: { question: null; answer: BehaviourMap<S> };
};

export type Questions<L extends LabTypes> = CommonQuestions<L['settings']> & L['questions'];
export type Question<L extends LabTypes, K extends keyof Questions<L>> = Questions<L>[K]['question'];
export type Answer<L extends LabTypes, K extends keyof Questions<L>> = Questions<L>[K]['answer'];

const COMMON: {
  [K in keyof CommonQuestions]: (
    question: CommonQuestions[K]['question'],
    records: Records,
    task: Task,
  ) => Promise<CommonQuestions[K]['answer']>;
} = {
  birth: explainBirth,
  family: familyTree,
  line: betterLine,
  async grid(wanted, { latest, stateAfter, turnOf }, task) {
    const generation = wanted ?? latest;
    const { grid } = await stateAfter(generation);
    const { settings } = turnOf(generation);
    const cells = grid?.genomes.map((_, place) => championAt(task, grid, place, settings) as Elite) ?? [];
    return { generation, settings, cells };
  },
  async behaviours(_question, { latest, stateAfter, turnOf }, task) {
    const { population, novelty } = await stateAfter(latest);
    const { settings } = turnOf(latest);
    const { values, dimensions } = noveltyPoints(task.behaviour(settings), population.behaviours);
    return {
      generation: latest,
      settings,
      dimensions,
      population: values,
      archive: novelty?.archive ?? new Float64Array(),
    };
  },
};

export function answerQuestion<L extends LabTypes, K extends keyof Questions<L>>(
  task: Task<L>,
  name: K,
  question: Question<L, K>,
  records: Records<L['settings']>,
): Promise<Answer<L, K>> {
  return Reflect.apply(Reflect.get({ ...COMMON, ...task.questions }, name), undefined, [question, records, task]);
}
