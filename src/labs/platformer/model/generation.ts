/** Cuts a generation into jobs, and puts their results together as the next state. */
import { Genome } from '../../../core/neural/genome';
import { ga } from '../../../core/optimizers/ga/ga';
import { ENDINGS } from '../../../core/platform/engine';
import { streamKey } from '../../../core/rng';
import { sum, topIndexes } from '../../../core/statistics';
import type { Outcome, Plan, Turn } from '../../../core/training/evolution';
import { summariseScores } from '../../../core/training/history';
import { splitWork } from '../../../core/training/split';
import { shapeOf } from './attempt';
import { countGraves, diversityOf } from './census';
import { levelOf } from './levels';
import { joinResults, pickSurvivors, recordBirths } from './population';
import type { PlatformerSettings } from './settings';
import type { Job, PlatformerState, PlatformerTypes, Population } from './types';

const GOAL = ENDINGS.indexOf('goal');

export function planGeneration(
  state: PlatformerState | null,
  turn: Turn<PlatformerSettings>,
  workers: number,
): Plan<PlatformerTypes> {
  const { seed, generation, settings } = turn;
  const last = state?.population ?? null;
  const brood = state && ga.ask(state.optimizer, state.population, turn);
  const survivors = last && brood ? pickSurvivors(last, brood.survivors) : null;
  const firstChild = survivors?.genomes.length ?? 0;
  // Survivors keep their scores for as long as the task stays the same.
  const known = state?.task === taskOf(settings) ? survivors : null;

  const jobs: (() => Job)[] = [];
  if (survivors && !known) {
    for (const { from, to } of splitWork(0, firstChild, workers)) {
      const genomes = survivors.genomes.slice(from, to);
      jobs.push(() => ({ kind: 'survivors', settings, count: to - from, genomes: Genome.pack(genomes) }));
    }
  }
  for (const { from, to } of splitWork(firstChild, settings.population, workers)) {
    const count = to - from;
    jobs.push(() =>
      brood
        ? { kind: 'children', settings, count, ...brood.order(from, to) }
        : { kind: 'founders', settings, count, key: streamKey(seed, generation, 'founders'), firstPlace: from },
    );
  }

  return {
    jobCount: jobs.length,
    job: (index) => jobs[index](),
    settle(results) {
      const genes = Genome.length(shapeOf(settings));
      const parts = results.map((result) => ({ ...result, genomes: Genome.unpack(result.genomes, genes) }));
      const population = { ...joinResults(known ? [known, ...parts] : parts), ...recordBirths(last, brood, turn) };
      return conclude(state, population, turn, sum(results.map((result) => result.frames)));
    },
  };
}

function conclude(
  before: PlatformerState | null,
  population: Population,
  turn: Turn<PlatformerSettings>,
  frames: number,
): Outcome<PlatformerTypes> {
  const { generation, settings } = turn;
  const task = taskOf(settings);
  const comparable = before?.task === task ? before : null;
  const { state: optimizer, boosted, log } = ga.tell(comparable?.optimizer ?? ga.init(), population, turn);

  const [place] = topIndexes(population.scores, 1);
  const champion = {
    id: population.ids[place],
    score: population.scores[place],
    genome: population.genomes[place].slice(),
  };
  const best = comparable && comparable.best.score >= champion.score ? comparable.best : champion;
  const finished = population.endings.filter((ending) => ending === GOAL).length;
  const diversity = diversityOf(population.genomes);
  const graves = countGraves(population, levelOf(settings).world.width);
  const firstFinish = before?.firstFinish ?? (finished > 0 ? generation : null);

  return {
    state: { population, optimizer, task, best, firstFinish },
    row: { generation, ...summariseScores(population.scores), boosted, finished, diversity, graves },
    champion,
    log:
      firstFinish === generation
        ? [`First finish: ${finished} of ${settings.population} reached the goal`, ...log]
        : log,
    frames,
  };
}

function taskOf({ levelSeed, speedBonus }: PlatformerSettings): string {
  return `${levelSeed}/${speedBonus}`;
}
