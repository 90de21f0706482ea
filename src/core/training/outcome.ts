/** What a scored generation comes to: the next state, its champion, and its row of figures. */
import { hasFormula } from '../formula/progress';
import { blendNovelty } from '../optimizers/novelty';
import type { SpeciesCount } from '../optimizers/optimizer';
import { optimizerOf } from '../optimizers/optimizers';
import { topIndexes } from '../statistics';
import type { Turn } from '../turn';
import { GRID_CELLS, noveltyPoints, qdScore, withEntrants } from './behaviour';
import type { Breeding, Previous } from './breeding';
import { type BredPool, poolFigures } from './case-pool';
import { championAt, rescored, scoreAt } from './champion';
import { summariseScores } from './history';
import type { Champion } from './individual';
import type { ValidationResult } from './jobs';
import { isFresh } from './metric';
import { type Population, pickPlaces } from './population';
import type { Row } from './row';
import { hasGrid, noveltyOf } from './rules';
import type { State } from './state';
import type { Task } from './task';
import { hardCasesOf } from './validation';

interface Scoring {
  readonly previous: Previous | null;
  /** Whether a genome gets the results that it would have got in the generation before. */
  readonly sameScoring: boolean;
  readonly breeding: Breeding;
  readonly population: Population;
  /** These two are of the champion of the generation before. */
  readonly validation?: ValidationResult;
  readonly screening?: ValidationResult;
  readonly pool?: BredPool;
  readonly frames: number;
}

export interface Outcome {
  readonly state: State;
  readonly row: Row;
  /** The best of this generation. */
  readonly champion: Champion;
  readonly log: readonly string[];
  /** Frames that were really simulated. */
  readonly frames: number;
}

const NO_POINTS = new Float64Array();

export function conclude(task: Task, scoring: Scoring, turn: Turn): Outcome {
  const { previous, sameScoring, breeding, population, screening, frames } = scoring;
  const { generation, settings } = turn;
  const optimizer = optimizerOf(settings);
  const fresh = isFresh(task.metric, settings);
  const comparable = sameScoring ? (previous?.state ?? null) : null;
  const finished = task.countFinished?.(population, settings);

  const share = noveltyOf(settings);
  const novelty =
    share > 0
      ? blendNovelty(
          comparable?.novelty?.archive ?? NO_POINTS,
          noveltyPoints(task.behaviour(settings), population.behaviours),
          population.scores,
          share,
        )
      : null;
  const lasting = comparable && !fresh && !novelty && !comparable.novelty;
  const told = optimizer.tell(
    lasting ? breeding.search : optimizer.forget(breeding.search),
    {
      genomes: population.genomes,
      scores: novelty?.scores ?? population.scores,
      behaviours: population.behaviours,
      survivors: breeding.offspring.survivors.length,
      effort: { solved: Boolean(finished), steps: frames },
    },
    turn,
  );

  // On a few fresh cases the top score is largely luck, so the optimiser's own best guess is the better champion.
  const place = (fresh ? told.favourite : undefined) ?? topIndexes(population.scores, 1)[0];
  const champion = championAt(task, population, place, settings);
  const { best, validated } = bestSoFar(task, scoring, champion, fresh);
  const grid = hasGrid(task, settings) ? withEntrants(sameScoring ? breeding.grid : null, population) : null;
  const cases = task.metric.cases?.(settings);
  const failed = screening?.failed ?? [];
  const species = optimizer.species?.(told.state);
  return {
    state: {
      population,
      optimizer: { name: String(settings.optimizer), state: told.state },
      champion: place,
      best,
      validated,
      hardCases: cases?.backlog
        ? [...failed, ...hardCasesOf(task.metric, previous, settings)].slice(0, cases.backlog)
        : failed.slice(0, (cases?.fresh ?? 1) - 1),
      firstFinish: previous?.state.firstFinish ?? (finished ? generation : null),
      innovations: breeding.innovations,
      grid,
      novelty,
      ...(scoring.pool && { casePool: scoring.pool.cases }),
    },
    row: {
      generation,
      ...summariseScores(population.scores),
      ...(hasFormula(settings) && progressFigures(task, population, settings)),
      boosted: told.boosted ?? false,
      ...(finished !== undefined && { finished }),
      ...(task.metric.cases && { validated }),
      ...(task.metric.passes && validated !== null && { validationScore: best.score }),
      ...(species && speciesFigures(species, place)),
      ...(grid && { coverage: grid.cells.length / GRID_CELLS, qdScore: qdScore(grid) }),
      ...(scoring.pool && poolFigures(scoring.pool.cases)),
      ...task.figures?.of(population, turn),
    },
    champion,
    log: [...breeding.log, ...(told.log ?? [])],
    frames,
  };
}

function bestSoFar(
  task: Task,
  { previous, sameScoring, validation }: Scoring,
  champion: Champion,
  fresh: boolean,
): Pick<State, 'best' | 'validated'> {
  const { best, validated } = previous && sameScoring ? previous.state : { best: champion, validated: null };
  if (previous && validation && (validated === null || validation.score >= best.score)) {
    const { state, settings } = previous;
    const tried = championAt(task, state.population, state.champion, settings);
    return { best: rescored(tried, validation), validated: validation.share };
  }
  return { best: (fresh ? validated === null : champion.score > best.score) ? champion : best, validated };
}

function progressFigures(task: Task, population: Population, settings: Turn['settings']): Partial<Row> {
  const top = pickPlaces(population, topIndexes(population.scores, 1));
  const finished = task.countFinished?.(top, settings);
  return {
    progress: scoreAt(task, top, 0, settings).progress,
    ...(finished !== undefined && { bestFinished: finished > 0 }),
  };
}

function speciesFigures(species: readonly SpeciesCount[], champion: number): Partial<Row> {
  return {
    species: species.length,
    lineages: species.map(({ id, parent, places }) => [id, parent ?? 0, places.length]),
    leader: species.find(({ places }) => places.includes(champion))?.id,
  };
}
