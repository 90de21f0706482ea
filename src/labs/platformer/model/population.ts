/** The bookkeeping of a population: who is where, and who descends from whom. */
import type { Genome } from '../../../core/neural/genome';
import type { Brood } from '../../../core/optimizers/optimizer';
import { sum } from '../../../core/statistics';
import type { Turn } from '../../../core/training/evolution';
import { individualId, NOBODY } from '../../../core/training/individual';
import { ARCHETYPES, archetypeOf } from './founders';
import type { PlatformerSettings } from './settings';
import type { Agent, Population, Results } from './types';

type Part = Results & { readonly genomes: readonly Genome[] };
type Births = Pick<Population, 'ids' | 'parents' | 'ancestry'>;

const KINDS = ARCHETYPES.length;

/** The genome is a copy, as a view would take its whole brood along when it is posted. */
export function agentAt({ ids, scores, genomes }: Population, place: number): Agent {
  return { id: ids[place], score: scores[place], genome: genomes[place].slice() };
}

export function pickSurvivors(last: Population, places: readonly number[]): Part {
  return {
    // Copies, so that a survivor does not keep the memory of its whole brood alive.
    genomes: places.map((place) => last.genomes[place].slice()),
    scores: Float64Array.from(places, (place) => last.scores[place]),
    endings: Uint8Array.from(places, (place) => last.endings[place]),
    endColumns: Uint16Array.from(places, (place) => last.endColumns[place]),
    endRows: Uint8Array.from(places, (place) => last.endRows[place]),
    finishes: Uint16Array.from(places, (place) => last.finishes[place]),
  };
}

export function joinResults(parts: readonly Part[]): Part {
  const size = sum(parts.map((part) => part.scores.length));
  const scores = new Float64Array(size);
  const endings = new Uint8Array(size);
  const endColumns = new Uint16Array(size);
  const endRows = new Uint8Array(size);
  const finishes = new Uint16Array(size);
  let place = 0;
  for (const part of parts) {
    scores.set(part.scores, place);
    endings.set(part.endings, place);
    endColumns.set(part.endColumns, place);
    endRows.set(part.endRows, place);
    finishes.set(part.finishes, place);
    place += part.scores.length;
  }
  return {
    genomes: ([] as Genome[]).concat(...parts.map((part) => part.genomes)),
    scores,
    endings,
    endColumns,
    endRows,
    finishes,
  };
}

/** Without a last generation, all are founders. A child with no parents in it has no ancestry either. */
export function recordBirths(
  last: Population | null,
  brood: Brood<unknown> | null,
  { generation, settings }: Turn<PlatformerSettings>,
): Births {
  const size = settings.population;
  const ids = new Float64Array(size);
  const parents = new Float64Array(2 * size).fill(NOBODY);
  const ancestry = new Float32Array(KINDS * size);
  for (let place = 0; place < size; place++) {
    ids[place] = individualId(generation, place);
    if (!last || !brood || (!brood.order && place >= brood.survivors.length)) {
      const archetype = archetypeOf(place, settings.start);
      if (archetype) ancestry[KINDS * place + ARCHETYPES.indexOf(archetype)] = 1;
    } else if (place < brood.survivors.length) {
      const was = brood.survivors[place];
      ids[place] = last.ids[was];
      parents.set(last.parents.subarray(2 * was, 2 * was + 2), 2 * place);
      ancestry.set(last.ancestry.subarray(KINDS * was, KINDS * (was + 1)), KINDS * place);
    } else if (brood.parents) {
      const first = brood.parents[2 * place];
      const second = brood.parents[2 * place + 1];
      parents[2 * place] = last.ids[first];
      parents[2 * place + 1] = last.ids[second];
      for (let kind = 0; kind < KINDS; kind++) {
        ancestry[KINDS * place + kind] =
          (last.ancestry[KINDS * first + kind] + last.ancestry[KINDS * second + kind]) / 2;
      }
    }
  }
  return { ids, parents, ancestry };
}
