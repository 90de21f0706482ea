/** Cuts a generation into jobs, and puts their results together. The way it is cut never changes the outcome. */
import { detached, type Genome, isVector } from '../neural/genome';
import type { GraphGenome } from '../neural/graph';
import { packGraphs } from '../neural/packed-graphs';
import { Vector } from '../neural/vector';
import { sum } from '../statistics';
import type { Turn } from '../turn';
import { cellsOf } from './behaviour';
import { recordBirths } from './births';
import { breed, type Previous } from './breeding';
import { casePoolOf } from './case-pool';
import type { Job, ScoringJob, ScoringResult, ValidationResult } from './jobs';
import { isFresh } from './metric';
import { conclude, type Outcome } from './outcome';
import { joinResults, pickPlaces } from './population';
import { noveltyOf } from './rules';
import { splitWork } from './split';
import type { Task } from './task';
import { hardCasesOf, setsDue } from './validation';

export interface Plan {
  /** Each makes its job anew. */
  readonly jobs: readonly (() => Job)[];
  /** Takes the jobs' results, in the order of the jobs. */
  settle(results: readonly unknown[]): Outcome;
}

/** `previous` is null before generation 0. */
export function planGeneration(task: Task, previous: Previous | null, turn: Turn, workers: number): Plan {
  const { generation, settings } = turn;
  const breeding = breed(task, previous, turn);
  const { offspring, candidates } = breeding;
  const { children } = offspring;
  const survivors = candidates && pickPlaces(candidates, offspring.survivors);
  const sameScoring =
    previous !== null &&
    (previous.settings === settings || task.scoringOf(previous.settings) === task.scoringOf(settings));
  // Novelty needs every behaviour, which a stored run may lack.
  const known = sameScoring && !isFresh(task.metric, settings) && noveltyOf(settings) === 0 ? survivors : null;
  const given = [...(survivors?.genomes ?? []), ...(Array.isArray(children) ? (children as Genome[]) : [])];

  const sets = setsDue(task.metric, settings, generation);
  const casePool = casePoolOf(task, previous, settings);
  const jobs = sets.map((kind) => (): Job => {
    const { population, champion } = (previous as Previous).state;
    const genome = detached(population.genomes[champion]);
    return kind === 'pool' ? { kind, turn, genome, casePool } : { kind, turn, genome };
  });
  const common = { turn, casePool, hardCases: hardCasesOf(task.metric, previous, settings) };
  for (const { from, to } of splitWork(known?.genomes.length ?? 0, given.length, workers, task.smallestJob)) {
    jobs.push(() => ({ ...common, count: to - from, ...packed(given.slice(from, to)) }));
  }
  // Beside a validation, smaller jobs keep the workers evenly busy.
  const lanes = sets.length > 0 ? 4 * workers : workers;
  for (const { from, to } of splitWork(given.length, Number(settings.population), lanes, task.smallestJob)) {
    jobs.push(
      (): ScoringJob =>
        typeof children === 'function'
          ? { kind: 'children', ...common, count: to - from, ...children(from, to) }
          : { kind: 'founders', ...common, count: to - from, firstPlace: from },
    );
  }

  return {
    jobs,
    settle(all) {
      const parts = all.slice(sets.length) as ScoringResult[];
      const results = joinResults(known ? [known, ...parts] : parts);
      const made = parts.map(({ made, scores }) => (made ? Vector.unpack(made, made.length / scores.length) : []));
      const population = {
        genomes: given.concat(...made),
        ...results,
        cells: cellsOf(task.behaviour(settings), results.behaviours),
        ...recordBirths(task, breeding, turn),
      };
      // A stored run may have a survivor's cell without its behaviour.
      if (known) population.cells.set(known.cells);
      const tried = Object.fromEntries(sets.map((set, index) => [set, all[index] as ValidationResult]));
      const frames = sum((all as readonly { frames: number }[]).map((result) => result.frames));
      return conclude(task, { previous, sameScoring, breeding, population, ...tried, frames }, turn);
    },
  };
}

function packed(genomes: readonly Genome[]) {
  return isVector(genomes[0])
    ? { kind: 'vectors' as const, packed: Vector.pack(genomes as readonly Vector[]) }
    : { kind: 'graphs' as const, ...packGraphs(genomes as readonly GraphGenome[]) };
}
