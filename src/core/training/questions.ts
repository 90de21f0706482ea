/** What the page can ask about any run. */
import type { Settings } from '../settings';
import { type Axis, behavioursAt, noveltyPoints } from './behaviour';
import type { BredCase } from './case-pool';
import { championAt } from './champion';
import type { Champion } from './individual';
import type { LabTypes } from './lab-types';
import type { FamilyTree, Line } from './lineage';
import type { Records } from './records';
import type { Task } from './task';
import { testUnseen, type Unseen, type UnseenQuestion } from './unseen';
import type { Birth } from './why';

/** The top scorer of a cell of the grid. */
export interface Elite extends Champion {
  readonly cell: number;
}

/** Where individuals have been. A point has a number for each axis, which is NaN if the run was stored without it. */
export interface BehaviourMap<S extends Settings = Settings> {
  readonly generation: number;
  readonly settings: S;
  /** Those in which novelty is measured. */
  readonly axes: readonly Axis[];
  readonly population: readonly (readonly number[])[];
  /** The champion's place in `population`. */
  readonly champion: number;
  /** The novel ones of earlier generations, the oldest first. Empty without novelty. */
  readonly archive: readonly (readonly number[])[];
}

export type Questions<S extends Settings = Settings> = {
  /** These three are about one individual, named by its id. */
  birth: { question: number; answer: Birth<S> };
  family: { question: number; answer: FamilyTree };
  line: { question: number; answer: Line };
  /** These two are as they were after a generation, or after the latest. The first has the grid's filled cells. */
  grid: { question: number | null; answer: { generation: number; settings: S; cells: Elite[] } };
  behaviours: { question: number | null; answer: BehaviourMap<S> };
  /** The cases that are bred against the champion, as they stand, and the champion of that generation. */
  pool: { question: null; answer: { settings: S; champion: Champion; cases: readonly BredCase[] } };
  /** See `Records`. */
  kept: { question: null; answer: number[] };
  unseen: { question: UnseenQuestion; answer: Unseen };
};

export type Question<L extends LabTypes, K extends keyof Questions> = Questions<L['settings']>[K]['question'];
export type Answer<L extends LabTypes, K extends keyof Questions> = Questions<L['settings']>[K]['answer'];

const ANSWERERS: {
  [K in keyof Questions]: (
    question: Questions[K]['question'],
    records: Records,
    task: Task,
  ) => Promise<Questions[K]['answer']>;
} = {
  // These three load on demand, which keeps them out of the first screen's script.
  birth: async (id, records, task) => (await import('./why')).explainBirth(id, records, task),
  family: async (id, records) => (await import('./lineage')).familyTree(id, records),
  line: async (id, records) => (await import('./lineage')).betterLine(id, records),
  kept: async (_question, { kept }) => [...kept],
  unseen: testUnseen,
  async pool(_question, { latest, stateAfter, turnOf }, task) {
    const { population, champion, casePool = [] } = await stateAfter(latest);
    const { settings } = turnOf(latest);
    return { settings, champion: championAt(task, population, champion, settings), cases: casePool };
  },
  async grid(wanted, { latest, stateAfter, turnOf }, task) {
    const generation = wanted ?? latest;
    const { grid } = await stateAfter(generation);
    const { settings } = turnOf(generation);
    const cells = grid?.genomes.map((_, place) => championAt(task, grid, place, settings) as Elite) ?? [];
    return { generation, settings, cells };
  },
  async behaviours(wanted, { latest, stateAfter, turnOf }, task) {
    const generation = wanted ?? latest;
    const { population, champion, novelty } = await stateAfter(generation);
    const { settings } = turnOf(generation);
    const space = task.behaviour(settings);
    const axes = space.novelty.map((axis) => space.axes[axis]);
    return {
      generation,
      settings,
      axes,
      population: behavioursAt(axes, noveltyPoints(space, population.behaviours).values),
      champion,
      archive: novelty ? behavioursAt(axes, novelty.archive) : [],
    };
  },
};

export function answerQuestion<L extends LabTypes, K extends keyof Questions>(
  task: Task<L>,
  name: K,
  question: Question<L, K>,
  records: Records<L['settings']>,
): Promise<Answer<L, K>> {
  return Reflect.apply(ANSWERERS[name], undefined, [question, records, task]);
}
