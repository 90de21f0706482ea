/** Cuts a generation into jobs, and puts their results together as the next state. */
import { qdScore, withEntrants } from '../../../core/optimizers/map-elites/archive';
import { forgetScores, initNeat, isKickDue, tellNeat } from '../../../core/optimizers/neat/neat';
import { sum, topIndexes } from '../../../core/statistics';
import type { Outcome, Plan, Turn } from '../../../core/training/evolution';
import { summariseScores } from '../../../core/training/history';
import { individualId } from '../../../core/training/individual';
import { splitWork } from '../../../core/training/split';
import { decodeBody, sameParts } from './body/code';
import { breed, type Litter, neatSettings } from './breeding';
import { GAIT_CELLS, gaitCell } from './gait';
import type { Solver } from './physics/solver';
import { type CreatureSettings, TASK_KEYS } from './settings';
import { creatureOf, runTrial } from './trial';
import type { CreatureState, CreatureTypes, Job, JobResult, Member } from './types';

/** A trial takes most of a millisecond, so even a few are worth a message. */
const SMALLEST_JOB = 3;
const FIRST_THRESHOLD = 3;

export function scoreJob({ settings, genomes }: Job, solver: Solver): JobResult {
  const body = decodeBody(settings.body);
  const results = genomes.map((genome) => runTrial(creatureOf(body, genome, settings), settings, { solver }));
  return {
    scores: Float64Array.from(results, ({ score }) => score),
    cells: Uint8Array.from(results, ({ gait }) => gaitCell(settings.task, gait)),
    frames: sum(results.map(({ frames }) => frames)),
  };
}

export function planGeneration(
  state: CreatureState | null,
  turn: Turn<CreatureSettings>,
  workers: number,
): Plan<CreatureTypes> {
  const { generation, settings } = turn;
  const litter = breed(state, turn);
  const { survivors, children } = litter;
  const genomes = [...survivors.map(({ genome }) => genome), ...children];
  const sameTask =
    state !== null &&
    sameParts(state.settings.body, settings.body) &&
    TASK_KEYS.every((key) => state.settings[key] === settings[key]);
  const known = sameTask ? survivors : [];
  const slices = splitWork(known.length, genomes.length, workers, SMALLEST_JOB);
  return {
    jobCount: slices.length,
    job: (index) => ({ settings, genomes: genomes.slice(slices[index].from, slices[index].to) }),
    settle(results) {
      const tried = results.flatMap(({ scores, cells }, job) =>
        Array.from(scores, (score, index): Member => {
          const place = slices[job].from + index;
          const id = survivors[place]?.id ?? individualId(generation, place);
          return { id, score, genome: genomes[place], cell: cells[index] };
        }),
      );
      const frames = sum(results.map((result) => result.frames));
      return { ...conclude(state, sameTask, litter, [...known, ...tried], turn), frames };
    },
  };
}

function conclude(
  before: CreatureState | null,
  sameTask: boolean,
  litter: Litter,
  population: readonly Member[],
  { generation, settings }: Turn<CreatureSettings>,
): Omit<Outcome<CreatureTypes>, 'frames'> {
  const comparable = sameTask ? before : null;
  const scores = population.map(({ score }) => score);
  const rules = neatSettings(settings);
  const earlier = !before
    ? initNeat(FIRST_THRESHOLD)
    : sameTask && !litter.freshStart
      ? before.neat
      : forgetScores(before.neat);
  // MAP-Elites takes no notice of species. They are still told apart, for the chart and for a switch back to NEAT.
  const neat = tellNeat(earlier, { genomes: population.map(({ genome }) => genome), scores }, rules);
  const boosted = settings.optimizer === 'neat' && isKickDue(neat, rules);
  const archive = withEntrants(comparable?.archive ?? [], population);

  const [top] = topIndexes(scores, 1);
  const champion = { ...population[top], body: settings.body };
  const best = comparable && comparable.best.score >= champion.score ? comparable.best : champion;
  const kick = `No new champion for ${neat.stale} generations: the worse half is heavily mutated`;
  return {
    state: { population, neat, innovations: litter.innovations, settings, archive, best },
    row: {
      generation,
      ...summariseScores(scores),
      boosted,
      species: neat.species.length,
      lineages: neat.species.map(({ id, parent }, index) => [id, parent ?? 0, neat.members[index].length]),
      leader: speciesAt({ neat }, top),
      coverage: archive.length / GAIT_CELLS,
      qdScore: qdScore(archive),
    },
    champion,
    log: boosted ? [...litter.log, kick] : litter.log,
  };
}

/** The id of the species of the member in this place. */
export function speciesAt({ neat }: Pick<CreatureState, 'neat'>, place: number): number {
  return neat.species[neat.members.findIndex((places) => places.includes(place))].id;
}
