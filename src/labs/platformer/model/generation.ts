/** Cuts a generation into jobs, and puts their results together as the next state. */
import { Genome } from '../../../core/neural/genome';
import type { Tried } from '../../../core/optimizers/optimizer';
import { OPTIMIZERS } from '../../../core/optimizers/optimizers';
import { streamKey } from '../../../core/rng';
import { sum, topIndexes } from '../../../core/statistics';
import type { Outcome, Plan, Turn } from '../../../core/training/evolution';
import { summariseScores } from '../../../core/training/history';
import { splitWork } from '../../../core/training/split';
import { shapeOf } from './attempt';
import { countGraves, diversityOf } from './census';
import { examsDue } from './exams';
import { geneScales } from './founders';
import { GENERATED, levelOf } from './levels';
import { agentAt, joinResults, pickSurvivors, recordBirths } from './population';
import type { PlatformerSettings } from './settings';
import type { BroodJob, BroodResult, ExamJob, ExamResult, PlatformerState, PlatformerTypes, Population } from './types';

type PlatformerTurn = Turn<PlatformerSettings>;
type Exams = Partial<Record<ExamJob['kind'], ExamResult>>;

export function planGeneration(
  state: PlatformerState | null,
  turn: PlatformerTurn,
  workers: number,
): Plan<PlatformerTypes> {
  const { seed, generation, settings } = turn;
  const fresh = settings.levelsPerGeneration > 0;
  const last = state?.population ?? null;
  const search = searchState(state, turn);
  const brood = last && OPTIMIZERS[settings.optimizer].ask(search, last, turn);
  const survivors = last && brood ? pickSurvivors(last, brood.survivors) : null;
  const firstChild = survivors?.genomes.length ?? 0;
  // Survivors keep their scores for as long as the levels stay the same.
  const known = !fresh && state?.task === taskOf(settings) ? survivors : null;

  const jobs: (() => BroodJob)[] = [];
  const common = { turn, hardLevels: state?.hardLevels ?? [] };
  if (survivors && !known) {
    for (const { from, to } of splitWork(0, firstChild, workers)) {
      const genomes = survivors.genomes.slice(from, to);
      jobs.push(() => ({ kind: 'survivors', ...common, count: to - from, genomes: Genome.pack(genomes) }));
    }
  }
  const exams = examsDue(settings, generation);
  // Beside an exam, smaller jobs keep the workers evenly busy.
  for (const { from, to } of splitWork(firstChild, settings.population, exams.length > 0 ? 4 * workers : workers)) {
    const count = to - from;
    jobs.push(() =>
      brood?.order
        ? { kind: 'children', ...common, count, ...brood.order(from, to) }
        : { kind: 'founders', ...common, count, key: streamKey(seed, generation, 'founders'), firstPlace: from },
    );
  }

  return {
    jobCount: exams.length + jobs.length,
    job: (index) =>
      state && index < exams.length
        ? { kind: exams[index], turn, genome: state.population.genomes[state.champion].slice() }
        : jobs[index - exams.length](),
    settle(results) {
      const genes = Genome.length(shapeOf(settings));
      const parts = (results.slice(exams.length) as BroodResult[]).map((result) => ({
        ...result,
        genomes: Genome.unpack(result.genomes, genes),
      }));
      const population = { ...joinResults(known ? [known, ...parts] : parts), ...recordBirths(last, brood, turn) };
      const marks = Object.fromEntries(exams.map((kind, index) => [kind, results[index]]));
      const frames = sum(results.map((result) => result.frames));
      return conclude(state, search, population, { survivors: firstChild, frames }, marks, turn);
    },
  };
}

/** The state of the turn's optimiser. One that takes over in mid-run starts from the last generation. */
export function searchState(state: PlatformerState | null, turn: PlatformerTurn): unknown {
  const { settings } = turn;
  if (state?.optimizer.name === settings.optimizer) return state.optimizer.state;
  const optimizer = OPTIMIZERS[settings.optimizer];
  const blank = optimizer.init(geneScales(settings));
  return state
    ? optimizer.tell(blank, { ...state.population, survivors: 0, solved: false, frames: 0 }, turn).state
    : blank;
}

function conclude(
  before: PlatformerState | null,
  search: unknown,
  population: Population,
  work: Pick<Tried, 'survivors' | 'frames'>,
  exams: Exams,
  turn: PlatformerTurn,
): Outcome<PlatformerTypes> {
  const { generation, settings } = turn;
  const fresh = settings.levelsPerGeneration > 0;
  const task = taskOf(settings);
  const comparable = before?.task === task ? before : null;
  const finished = population.finishes.filter((count) => count === Math.max(settings.levelsPerGeneration, 1)).length;
  const optimizer = OPTIMIZERS[settings.optimizer];
  const tried = { ...population, ...work, solved: finished > 0 };
  const told = optimizer.tell(comparable && !fresh ? search : optimizer.retask(search), tried, turn);

  // On a few fresh levels the top score is largely luck, so the optimiser's own best guess is the better champion.
  const place = (fresh ? told.favourite : undefined) ?? topIndexes(population.scores, 1)[0];
  const champion = agentAt(population, place);
  let { best, validated } = comparable ?? { best: champion, validated: null };
  if (before && exams.validation && (validated === null || exams.validation.score >= best.score)) {
    best = { ...agentAt(before.population, before.champion), score: exams.validation.score };
    validated = (settings.validationLevels - exams.validation.failed.length) / settings.validationLevels;
  } else if (fresh ? validated === null : champion.score > best.score) best = champion;

  const firstFinish = before?.firstFinish ?? (finished > 0 ? generation : null);
  const news =
    firstFinish === generation ? [`First finish: ${finished} of ${settings.population} reached the goal`] : [];
  return {
    state: {
      population,
      optimizer: { name: settings.optimizer, state: told.state },
      task,
      champion: place,
      best,
      validated,
      hardLevels: exams.screening?.failed.slice(0, settings.levelsPerGeneration - 1) ?? [],
      firstFinish,
    },
    row: {
      generation,
      ...summariseScores(population.scores),
      boosted: told.boosted,
      finished,
      validated,
      diversity: diversityOf(population.genomes),
      graves: countGraves(population, levelOf(turn).world.width),
    },
    champion,
    log: [...news, ...told.log],
    frames: work.frames,
  };
}

function taskOf(settings: PlatformerSettings): string {
  const { level, levelSeed, levelsPerGeneration, validationLevels, speedBonus, decideEvery, patience } = settings;
  const levels = levelsPerGeneration > 0 ? `fresh ${validationLevels}` : level === GENERATED ? levelSeed : level;
  return [levels, speedBonus, decideEvery, patience].join('/');
}
