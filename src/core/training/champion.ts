/** An individual by itself: taking it out of its population, and trying it again. */
import { hasFormula, PROGRESS } from '../formula/progress';
import type { NodeId } from '../neural/blueprint';
import { cutNodes, detached, isVector } from '../neural/genome';
import { compile } from '../neural/network';
import { layersOf } from '../neural/vector-layout';
import { OPTIMIZERS } from '../optimizers/optimizers';
import type { Settings } from '../settings';
import type { Turn } from '../turn';
import { cellsOf } from './behaviour';
import type { Champion } from './individual';
import { validate } from './jobs';
import { isFresh } from './metric';
import type { Population, Results } from './population';
import { hasGrid } from './rules';
import type { State } from './state';
import type { Task, Trial } from './task';

type Scored = Pick<Champion, 'score' | 'progress'>;

/** Something in a brain that can be switched off. */
export interface Part {
  /** Its node's id. */
  readonly key: string;
  readonly name: string;
  readonly kind: 'sense' | 'neuron';
}

/** `settings` are those that the population was scored under. */
export function championAt(task: Task, population: Population, place: number, settings: Settings): Champion {
  const genome = detached(population.genomes[place]);
  return {
    id: population.ids[place],
    ...scoreAt(task, population, place, settings),
    genome,
    ...(hasGrid(task, settings) && { cell: population.cells[place] }),
    ...(task.own && { own: task.own(settings, isVector(genome) ? 'vector' : 'graph') }),
  };
}

/** The score of the one in this place, with its progress if the score is a formula's. */
export function scoreAt({ measures }: Task, results: Results, place: number, settings: Settings): Scored {
  const score = results.scores[place];
  if (!hasFormula(settings)) return { score };
  return { score, progress: results.measures[place * measures.length + measures.indexOf(PROGRESS)] };
}

/** The champion with another score. The progress that went with its old one goes too. */
export function rescored({ progress: _, ...champion }: Champion, { score, progress }: Scored): Champion {
  return { ...champion, score, ...(progress !== undefined && { progress }) };
}

/** The id of the species of the one in this place. Null under an optimiser that has none. */
export function speciesAt({ optimizer: { name, state } }: State, place: number): number | null {
  return OPTIMIZERS[name].species?.(state).find(({ places }) => places.includes(place))?.id ?? null;
}

/** The turn as this champion plays it. */
export function turnFor<S extends Settings>({ own }: Pick<Champion, 'own'>, turn: Turn<S>): Turn<S> {
  return own ? { ...turn, settings: { ...turn.settings, ...own } } : turn;
}

/** With fresh cases a run has none of its own, so the validation cases stand for its task. */
export function trialsOf(task: Task, champion: Champion, turn: Turn): Trial[] {
  const own = turnFor(champion, turn);
  return isFresh(task.metric, own.settings)
    ? (task.tryOn?.('validation', champion.genome, own) ?? [])
    : task.trials(champion.genome, own);
}

/** The champion with these parts switched off, scored anew at the turn's task. */
export function without(task: Task, champion: Champion, keys: readonly string[], given: Turn): Champion {
  const turn = turnFor(champion, given);
  const { settings } = turn;
  const genome = cutNodes(champion.genome, task.blueprint(settings), keys.map(Number));
  if (isFresh(task.metric, settings)) {
    return rescored({ ...champion, genome }, validate(task, { kind: 'validation', turn, genome }));
  }
  const results = task.evaluate([genome], turn, []);
  const [cell] = cellsOf(task.behaviour(settings), results.behaviours);
  return rescored(
    { ...champion, genome, ...(champion.cell !== undefined && { cell }) },
    scoreAt(task, results, 0, settings),
  );
}

/** Every input and hidden neuron, connected or not, in the order of the network's nodes. A vector's bias is none. */
export function partsOf(task: Task, champion: Champion, turn: Turn): Part[] {
  const { settings } = turnFor(champion, turn);
  const { genome } = champion;
  const blueprint = task.blueprint(settings);
  const nodes: readonly NodeId[] = isVector(genome)
    ? Object.values(layersOf(blueprint)).flat()
    : compile(genome, blueprint).nodes.slice(0, -blueprint.outputs.length);
  return nodes.map((node) =>
    node < 0
      ? { key: String(node), name: `Neuron ${-node}`, kind: 'neuron' }
      : { key: String(node), name: task.nodeName(node, settings), kind: 'sense' },
  );
}
