/** A genetic algorithm: elitism, selection, crossover, Gaussian mutation, and a boost when the best stalls. */
import { topIndexes } from '../../statistics';
import type { Turn } from '../../turn';
import type { Optimizer, Scored, Told } from '../optimizer';
import { type GaBatch, type GaState, make, mutationOf, select } from './breeding';
import { explainChild } from './explain';
import { GA_ROWS, type GaSettings, gaConflict, gaIdle } from './settings';

function init(): GaState {
  return { record: null, stale: 0, boosted: false };
}

function tell(before: GaState, { scores }: Scored, { settings }: Turn<GaSettings>): Told<GaState> {
  const best = scores[topIndexes(scores, 1)[0]];
  const improved = before.record === null || best > before.record;
  const stale = improved ? 0 : before.stale + 1;
  const state = { record: improved ? best : before.record, stale, boosted: stale >= settings.stagnationLimit };
  const { rate, strength } = mutationOf(state, settings);
  const begins = state.boosted && !before.boosted;
  const log = begins ? [`Stagnation detected — mutation boosted (rate=${rate}, strength=${strength})`] : [];
  return { state, boosted: state.boosted, log };
}

export const ga: Optimizer<GaSettings, GaState, GaBatch> = {
  label: 'Genetic algorithm',
  name: 'the genetic algorithm',
  method: 'The best few pass on unchanged. The rest are children of selected parents, mixed and then mutated.',
  gist: 'The better ones are parents to the next.',
  encoding: 'vector',
  rows: GA_ROWS,
  idle: gaIdle,
  conflict: gaConflict,
  boostLabel: 'Stagnation',
  init,
  forget: init,
  ask: (state, last, turn) => select(state, last, turn),
  make,
  tell,
  explain: explainChild,
};
