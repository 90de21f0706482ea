/** The questions behind "Why this champion". Each is about one agent, named by its id. */
import { type Conception, explainChild, type Tournament } from '../../../core/optimizers/ga/explain';
import type { GaState } from '../../../core/optimizers/ga/ga';
import { OPTIMIZERS } from '../../../core/optimizers/optimizers';
import { runTask } from '../../../core/task';
import type { Champion, Records } from '../../../core/training/evolution';
import { birthOf } from '../../../core/training/individual';
import { attempt } from './attempt';
import { searchState } from './generation';
import { levelOf } from './levels';
import { betterLine, type FamilyTree, familyTree, type Line, lastSeen, placeOf, relativeOf } from './lineage';
import { agentAt } from './population';
import type { PlatformerSettings } from './settings';
import type { Agent, PlatformerTypes, Population } from './types';

export interface Entrant extends Champion {
  /** How often it was drawn. */
  readonly draws: number;
}

export interface Contest {
  readonly winner: Agent;
  /** 1 for the best of its generation. */
  readonly rank: number;
  /** The winner, and then the best of the others. */
  readonly leaders: readonly Entrant[];
  /** All draws, the leaders' too. */
  readonly size: number;
  /** The lowest score among the entrants. */
  readonly worst: number;
}

export interface Breeding extends Omit<Conception, 'tournaments'> {
  readonly contests: readonly [Contest, Contest];
  /** The size and the best score of the generation that the entrants came from. */
  readonly field: { readonly size: number; readonly best: number };
  /** What the child would have scored with no mutation. */
  readonly blendedScore: number;
  /** Whether the level or the scoring changed with the child's generation, so that its parents' scores do not compare. */
  readonly taskChanged: boolean;
}

export interface Birth {
  /** With its score in the generation of its birth. */
  readonly agent: Agent;
  readonly settings: PlatformerSettings;
  /** See `Relative`. */
  readonly shares: readonly number[];
  /** See `lastSeen`. It lives on if that is `latest`. */
  readonly lastSeen: number;
  readonly latest: number;
  /** Whether it was drawn at random: in generation 0, by random search, or after a restart. */
  readonly founder: boolean;
  /** Null for a founder, and for a child of any optimiser but the genetic algorithm. */
  readonly breeding: Breeding | null;
}

export type WhyQuestions = {
  birth: { question: number; answer: Birth };
  family: { question: number; answer: FamilyTree };
  line: { question: number; answer: Line };
};

const MAX_LEADERS = 6;

export const whyQuestions = { birth: explainBirth, family: familyTree, line: betterLine };

async function explainBirth(id: number, records: Records<PlatformerTypes>): Promise<Birth> {
  const { generation, place } = birthOf(id);
  const turn = records.turnOf(generation);
  const before = generation > 0 ? await records.stateAfter(generation - 1) : null;
  const { population, task } = await records.stateAfter(generation);
  const agent = agentAt(population, placeOf(population, id));

  let breeding: Breeding | null = null;
  if (before && turn.settings.optimizer === 'ga') {
    const { scores } = before.population;
    const { tournaments, ...conception } = explainChild(
      searchState(before, turn) as GaState,
      before.population,
      turn,
      place,
    );
    breeding = {
      ...conception,
      contests: [contestOf(tournaments[0], before.population), contestOf(tournaments[1], before.population)],
      field: { size: scores.length, best: scores.reduce((a, b) => Math.max(a, b)) },
      blendedScore: runTask(attempt(levelOf(turn), conception.blended, turn.settings)).score,
      taskChanged: task !== before.task,
    };
  }
  return {
    agent,
    settings: turn.settings,
    shares: relativeOf(population, id).shares,
    lastSeen: await lastSeen(id, records),
    latest: records.latest,
    founder:
      !before || !OPTIMIZERS[turn.settings.optimizer].ask(searchState(before, turn), before.population, turn).order,
    breeding,
  };
}

function contestOf({ entrants, winner }: Tournament, population: Population): Contest {
  const { ids, scores } = population;
  const draws = new Map<number, number>();
  for (const place of entrants) draws.set(place, (draws.get(place) ?? 0) + 1);
  // The sort is stable, so of equal scores the one drawn first leads, as it does in a tournament.
  const ranked = [...draws]
    .map(([place, count]) => ({ id: ids[place], score: scores[place], draws: count }))
    .sort((a, b) => b.score - a.score);
  return {
    winner: agentAt(population, winner),
    rank: 1 + scores.filter((score) => score > scores[winner]).length,
    leaders: ranked.slice(0, MAX_LEADERS),
    size: entrants.length,
    worst: ranked[ranked.length - 1].score,
  };
}
