/** "Why this champion": how one individual came to be, found by running its generation's breeding again. */
import type { Conception, Tournament } from '../optimizers/conception';
import { optimizerOf } from '../optimizers/optimizers';
import type { Settings } from '../settings';
import { breed } from './breeding';
import { casePoolOf } from './case-pool';
import { championAt } from './champion';
import { birthOf, type Champion } from './individual';
import { lastSeen, placeOf, relativeOf } from './lineage';
import { isFresh } from './metric';
import type { Records } from './records';
import type { Task } from './task';

export interface Entrant {
  readonly id: number;
  readonly score: number;
  /** How often it was drawn. */
  readonly draws: number;
}

export interface Contest {
  readonly winner: Champion;
  /** 1 for the best of its generation. */
  readonly rank: number;
  /** The winner, and then the best of the others. */
  readonly leaders: readonly Entrant[];
  /** All draws, the leaders' too. */
  readonly size: number;
  /** See `Tournament`. */
  readonly chance: number | null;
  /** The lowest score among the entrants. */
  readonly worst: number;
}

export interface Mating extends Omit<Conception, 'tournaments'> {
  readonly contests: readonly [Contest, Contest];
  /** The size and the best score of the generation that the entrants came from. */
  readonly field: { readonly size: number; readonly best: number };
  /** What the child would have scored with no mutation. */
  readonly blendedScore: number;
}

export interface Birth<S extends Settings = Settings> {
  /** With its score in the generation of its birth. */
  readonly agent: Champion;
  readonly settings: S;
  /** See `Relative`. */
  readonly shares: readonly number[];
  /** See `lastSeen`. It lives on if that is `latest`. */
  readonly lastSeen: number;
  readonly latest: number;
  /** Whether it was drawn at random: in generation 0, by random search, or after a restart or a change of encoding or body. */
  readonly founder: boolean;
  /** Whether the optimiser made it, and not a change of settings. */
  readonly optimised: boolean;
  /** None, one or two, each with the score that it had then. */
  readonly parents: readonly Champion[];
  /** Whether its parents' scores were earned on what its own was. */
  readonly comparable: boolean;
  /** Null unless its optimiser can tell it gene by gene. */
  readonly mating: Mating | null;
}

const MAX_LEADERS = 6;

export async function explainBirth(id: number, records: Records, task: Task): Promise<Birth> {
  const { generation, place } = birthOf(id);
  const turn = records.turnOf(generation);
  const { settings } = turn;
  const previous =
    generation > 0
      ? { state: await records.stateAfter(generation - 1), settings: records.turnOf(generation - 1).settings }
      : null;
  const { population } = await records.stateAfter(generation);
  const agent = championAt(task, population, placeOf(population, id), settings);

  const { offspring, candidates, search, asked, founders } = breed(task, previous, turn);
  const parentAt = (at: number): Champion[] => (candidates ? [championAt(task, candidates, at, settings)] : []);
  const conception = asked && optimizerOf(settings).explain?.(search, asked, turn, place);
  let mating: Mating | null = null;
  if (conception && candidates) {
    const { tournaments, ...genes } = conception;
    const [first, second] = tournaments.map((tournament) => ({
      winner: parentAt(tournament.winner)[0],
      ...contestOf(tournament, candidates.ids, asked.scores),
    }));
    mating = {
      ...genes,
      contests: [first, second],
      field: { size: asked.scores.length, best: asked.scores.reduce((a, b) => Math.max(a, b)) },
      blendedScore: task.evaluate(
        [genes.blended],
        turn,
        previous?.state.hardCases ?? [],
        casePoolOf(task, previous, settings),
      ).scores[0],
    };
  }
  return {
    agent,
    settings,
    shares: relativeOf(population, id).shares,
    lastSeen: await lastSeen(id, records),
    latest: records.latest,
    founder: founders,
    optimised: asked !== null,
    parents: [...new Set(offspring.parents?.subarray(2 * place, 2 * place + 2))].flatMap(parentAt),
    comparable:
      previous !== null &&
      !isFresh(task.metric, settings) &&
      task.scoringOf(previous.settings) === task.scoringOf(settings),
    mating,
  };
}

function contestOf(
  { entrants, winner, chance }: Tournament,
  ids: Float64Array,
  scores: Float64Array,
): Omit<Contest, 'winner'> {
  const draws = new Map<number, number>();
  for (const place of entrants) draws.set(place, (draws.get(place) ?? 0) + 1);
  // The sort is stable, so of equal scores the one drawn first leads, as it does in a tournament.
  const ranked = [...draws]
    .map(([place, count]) => ({ id: ids[place], score: scores[place], draws: count }))
    .sort((a, b) => b.score - a.score);
  return {
    rank: 1 + scores.filter((score) => score > scores[winner]).length,
    leaders: ranked.slice(0, MAX_LEADERS),
    size: entrants.length,
    chance,
    worst: ranked[ranked.length - 1].score,
  };
}
