/** Decides who is in a generation. That is the optimiser's choice, unless a change of settings takes it out of its hands. */
import type { Genome } from '../neural/genome';
import { type GraphGenome, refitGraph } from '../neural/graph';
import type { Vector } from '../neural/vector';
import { vectorRefitter } from '../neural/vector-layout';
import { vectorMutator } from '../optimizers/ga/operators';
import type { GaSettings } from '../optimizers/ga/settings';
import { type Counters, NO_INNOVATIONS, trackInnovations } from '../optimizers/neat/innovation';
import { type Mutator, mutate } from '../optimizers/neat/mutation';
import { type NeatSettings, parametersOf } from '../optimizers/neat/settings';
import type { Offspring, Scored } from '../optimizers/optimizer';
import { OPTIMIZERS, optimizerOf } from '../optimizers/optimizers';
import { stream, streamKey } from '../rng';
import type { Settings } from '../settings';
import { rankIndexes, topIndexes } from '../statistics';
import type { Turn } from '../turn';
import { plural } from '../words';
import { withEntrants } from './behaviour';
import { drawGraphs, scalesOf } from './founders';
import { joinPopulations, type Population } from './population';
import { breedingCell, hasGrid } from './rules';
import type { State } from './state';
import type { Task } from './task';

/** The generation before. `settings` is the very object that the turn has, if none has changed. */
export interface Previous {
  readonly state: State;
  readonly settings: Settings;
}

export interface Breeding {
  readonly offspring: Offspring<object, Genome>;
  /** What the offspring's places point into: the last generation and then the grid, fitted to the present blueprint. */
  readonly candidates: Population | null;
  readonly grid: Population | null;
  /** The optimiser's state, to be told of this generation. */
  readonly search: unknown;
  /** What the optimiser was asked with. Null if it was not. */
  readonly asked: Scored<Genome> | null;
  /** Whether the children were drawn at random. */
  readonly founders: boolean;
  readonly innovations: Counters | null;
  readonly log: readonly string[];
}

type Choice = Pick<Breeding, 'offspring' | 'search' | 'asked' | 'log'>;

const NO_GENES = new Float64Array();

export function breed(task: Task, previous: Previous | null, turn: Turn): Breeding {
  const { settings } = turn;
  const { encoding } = optimizerOf(settings);
  const recoded = previous !== null && OPTIMIZERS[previous.state.optimizer.name].encoding !== encoding;
  const last = previous && !recoded ? inherit(task, previous, turn) : null;
  const candidates = last && (last.grid ? joinPopulations([last.population, last.grid]) : last.population);

  const graphs = encoding === 'graph';
  const living = last && graphs ? ([...(last.grid?.genomes ?? []), ...last.population.genomes] as GraphGenome[]) : [];
  const mutator: Mutator = {
    blueprint: task.blueprint(settings),
    settings: parametersOf(settings as NeatSettings),
    innovations: trackInnovations((last && previous?.state.innovations) ?? NO_INNOVATIONS, living),
  };
  const { offspring, ...choice } =
    previous && last
      ? choose(task, previous, last, turn, mutator)
      : {
          ...found(task, turn),
          asked: null,
          log: recoded ? [`${optimizerOf(settings).label} breeds ${encoding}s, so it starts from new founders`] : [],
        };
  const common = { ...choice, grid: last?.grid ?? null, founders: offspring.children === null };
  if (!graphs) return { ...common, offspring, candidates, innovations: null };

  const count = Number(settings.population) - offspring.survivors.length;
  const children = (offspring.children as readonly GraphGenome[] | null) ?? drawGraphs(task, turn, mutator, count);
  // Graphs breed with all their connections, and only then lose those whose ends are gone. The grid may still hold such.
  const refit = (genomes: readonly Genome[]): readonly Genome[] =>
    previous?.settings === settings
      ? genomes
      : genomes.map((each) => refitGraph(each as GraphGenome, mutator.blueprint));
  return {
    ...common,
    offspring: { ...offspring, children: refit(children) },
    candidates: candidates && { ...candidates, genomes: refit(candidates.genomes) },
    innovations: mutator.innovations.counters(),
  };
}

/** What a generation of the same encoding leaves to this one. */
interface Inheritance {
  readonly population: Population;
  readonly grid: Population | null;
  /** The scores that the optimiser was told. */
  readonly scores: Float64Array;
  readonly search: unknown;
}

/** An optimiser that takes over in mid-run, or whose genes have changed, starts from the last generation. */
function inherit(task: Task, { state, settings: before }: Previous, turn: Turn): Inheritance {
  const { settings } = turn;
  const optimizer = optimizerOf(settings);
  const refit =
    before !== settings && optimizer.encoding === 'vector'
      ? vectorRefitter(task.blueprint(before), task.blueprint(settings))
      : null;
  const fitted = (all: Population): Population =>
    refit ? { ...all, genomes: (all.genomes as readonly Vector[]).map(refit) } : all;
  const population = fitted(state.population);
  const grid = hasGrid(task, settings) ? fitted(state.grid ?? withEntrants(null, state.population)) : null;
  const scores = state.novelty?.scores ?? population.scores;
  const { name } = state.optimizer;
  if (!refit && (name === settings.optimizer || optimizer.inherits?.includes(name))) {
    return { population, grid, scores, search: state.optimizer.state };
  }
  const told = { ...population, scores, survivors: 0, effort: { solved: false, steps: 0 } };
  return { population, grid, scores, search: optimizer.tell(blankSearch(task, settings), told, turn).state };
}

function choose(task: Task, previous: Previous, last: Inheritance, turn: Turn, mutator: Mutator): Choice {
  const { settings } = turn;
  const { population, grid, scores, search } = last;
  const optimizer = optimizerOf(settings);
  const size = Number(settings.population);
  const imposed = (offspring: Choice['offspring'], line: string): Choice => ({
    offspring,
    search: optimizer.restart ? optimizer.restart(search) : blankSearch(task, settings),
    asked: null,
    log: [line],
  });

  if (previous.settings !== settings && task.hasNewBody?.(previous.settings, settings)) {
    const survivors = rankIndexes(population.scores).slice(0, Math.ceil(size / 2));
    const [kept, fresh] = [survivors.length, size - survivors.length];
    const carried = kept === 1 ? 'brain carries' : `${plural(kept, 'brain')} carry`;
    const line = `New body: the best ${carried} over, and ${fresh} ${fresh === 1 ? 'starts' : 'start'} from noise`;
    return imposed({ survivors, parents: null, children: null }, line);
  }

  const cell = settings.breedFrom === previous.settings.breedFrom ? null : breedingCell(String(settings.breedFrom));
  const index = grid && cell !== null ? grid.cells.indexOf(cell) : -1;
  if (grid && index >= 0) {
    const place = scores.length + index;
    const children = mutantsOf(grid.genomes[index], turn, mutator, size - 1);
    const parents = new Int32Array(2 * size).fill(place);
    return imposed(
      { survivors: [place], parents, children },
      `The whole generation is bred from the one in cell ${cell}`,
    );
  }

  const { blueprint, innovations } = mutator;
  const asked = { genomes: population.genomes, scores, grid: grid?.genomes ?? [], blueprint, innovations };
  const offspring = optimizer.ask(search, asked, turn);
  const survivors = previous.state.novelty
    ? withTopScorer(offspring.survivors, population.scores)
    : offspring.survivors;
  return { offspring: { ...offspring, survivors }, search: offspring.state ?? search, asked, log: [] };
}

function found(task: Task, turn: Turn): Pick<Choice, 'offspring' | 'search'> {
  const search = blankSearch(task, turn.settings);
  const offspring = optimizerOf(turn.settings).found?.(search, turn) ?? {
    survivors: [],
    parents: null,
    children: null,
  };
  return { offspring, search: offspring.state ?? search };
}

/**
 * Under novelty the optimiser does not know the top scorer, so that one takes the place of the last survivor. This gains it
 * no children.
 */
function withTopScorer(survivors: readonly number[], scores: Float64Array): number[] {
  const [top] = topIndexes(scores, 1);
  return [top, ...survivors.filter((place) => place !== top)].slice(0, survivors.length);
}

function blankSearch(task: Task, settings: Settings): unknown {
  const { init, encoding } = optimizerOf(settings);
  return init(encoding === 'vector' ? scalesOf(task, settings) : NO_GENES);
}

function mutantsOf(parent: Genome, { seed, generation, settings }: Turn, mutator: Mutator, count: number): Genome[] {
  const key = streamKey(seed, generation, 'children');
  const streams = Array.from({ length: count }, (_, index) => stream(key, index));
  if (!(parent instanceof Float64Array)) return streams.map((rng) => mutate(rng, mutator, parent));
  const { mutationRate: rate, mutationStrength: strength } = settings as GaSettings;
  const nudge = vectorMutator({ rate, strength }, parent.length);
  return streams.map((rng) => {
    const child = parent.slice();
    nudge(child, rng);
    return child;
  });
}
