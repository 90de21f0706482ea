/** A defined optimiser as the training loop sees it. */
import { InputError, quote } from '../input-error';
import { GENE_LIMIT, type Vector } from '../neural/vector';
import type { Offspring, Optimizer } from '../optimizers/optimizer';
import { type AnyOptimizer, OPTIMIZERS, registerOptimizer } from '../optimizers/optimizers';
import { population } from '../optimizers/shared-settings';
import { stream, streamKey } from '../rng';
import type { Turn } from '../turn';
import { plural } from '../words';
import { type OptimizerDefinition, shown } from './definitions';
import { BadResult, checkNumbers, fault } from './faults';
import { packState, unpackState } from './plain-data';

type Sized = { readonly population: number };

/** The person's state is kept as text, so their functions may change it in place, and a resumed run gets the same bits. */
interface State {
  readonly genes: number;
  /** What `init` was last called with, or 0 before that. */
  readonly population: number;
  readonly own: string;
}

const added = new Map<string, OptimizerDefinition>();

/** Offers it to every task on this thread, whether loaded yet or not. Adding the same one again does nothing. */
export function addOptimizer(definition: OptimizerDefinition): void {
  const { name } = definition;
  if (added.get(name) === definition) return;
  if (name in OPTIMIZERS) throw new InputError(`The name ${quote(name)} is taken. Give the optimiser another.`);
  added.set(name, definition);
  registerOptimizer(name, optimizerFrom(definition) as unknown as AnyOptimizer);
}

/** The definition behind a value of the setting `optimizer`, unless that is one of ours. */
export function addedOptimizer(name: string): OptimizerDefinition | undefined {
  return added.get(name);
}

function optimizerFrom(definition: OptimizerDefinition): Optimizer<Sized, State> {
  const { name } = definition;
  const randomFor = (called: string, { seed, generation }: Turn<Sized>) => stream(streamKey(seed, generation, called));

  function calling<T>(called: string, turn: Turn<Sized>, call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw fault(name, called, turn, error);
    }
  }

  function sized(state: State, size: number, turn: Turn<Sized>): State {
    if (state.population === size) return state;
    const sizes = { genes: state.genes, population: size };
    const own = calling('init', turn, () => returned(definition.init({ ...sizes }, randomFor('init', turn))));
    return { ...sizes, own };
  }

  function ask(before: State, turn: Turn<Sized>): Offspring {
    const state = sized(before, turn.settings.population, turn);
    return calling('ask', turn, () => {
      const own = unpackState(state.own);
      const children = vectorsOf(definition.ask(own, randomFor('ask', turn)), state);
      return { survivors: [], parents: null, children, state: { ...state, own: packState(own) } };
    });
  }

  return {
    label: name,
    version: definition.version,
    name,
    method: `The optimiser ${name} comes from a module.`,
    encoding: 'vector',
    rows: { population },
    init: (scales) => ({ genes: scales.length, population: 0, own: '' }),
    forget: (state) => state,
    found: ask,
    ask: (state, _last, turn) => ask(state, turn),
    tell(before, { genomes, scores }, turn) {
      const state = sized(before, genomes.length, turn);
      const lists = genomes.map((genome) => Array.from(genome));
      const own = calling('tell', turn, () => returned(definition.tell(unpackState(state.own), lists, [...scores])));
      return { state: { ...state, own } };
    },
  };
}

function returned(state: unknown): string {
  if (state === undefined) throw new BadResult('returned undefined, not a state');
  return packState(state);
}

function vectorsOf(lists: unknown, { genes, population: size }: State): Vector[] {
  if (!Array.isArray(lists)) throw new BadResult(`returned ${shown(lists)}, not a list of ${plural(size, 'genome')}`);
  if (lists.length !== size) throw new BadResult(`returned ${plural(lists.length, 'genome')}, not ${size}`);
  return Array.from(lists, (list, place) => {
    checkNumbers(list, genes, (gene) => `gene ${gene} of genome ${place}`);
    const vector = new Float64Array(list);
    const wild = vector.find((gene) => Math.abs(gene) > GENE_LIMIT);
    if (wild !== undefined) throw new BadResult(`returned the gene ${wild}, which is beyond ±${GENE_LIMIT}`);
    return vector;
  });
}
