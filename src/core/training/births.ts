import type { Turn } from '../turn';
import type { Breeding } from './breeding';
import { individualId, NOBODY } from './individual';
import type { Births } from './population';
import type { Task } from './task';

/** Who each place of a generation is. A child with no parents among the candidates has no ancestry either. */
export function recordBirths(
  task: Task,
  { offspring, candidates, founders, innovations }: Breeding,
  { generation, settings }: Turn,
): Births {
  const size = Number(settings.population);
  const kinds = task.founders?.kinds.length ?? 0;
  const ids = new Float64Array(size);
  const parents = new Float64Array(2 * size).fill(NOBODY);
  const ancestry = new Float32Array(kinds * size);
  for (let place = 0; place < size; place++) {
    ids[place] = individualId(generation, place);
    if (candidates && place < offspring.survivors.length) {
      const was = offspring.survivors[place];
      ids[place] = candidates.ids[was];
      parents.set(candidates.parents.subarray(2 * was, 2 * was + 2), 2 * place);
      ancestry.set(candidates.ancestry.subarray(kinds * was, kinds * (was + 1)), kinds * place);
    } else if (founders) {
      // Only vectors have kinds.
      const kind = innovations ? -1 : (task.founders?.kindOf(place, settings) ?? -1);
      if (kind >= 0) ancestry[kinds * place + kind] = 1;
    } else if (candidates && offspring.parents) {
      const first = offspring.parents[2 * place];
      const second = offspring.parents[2 * place + 1];
      parents[2 * place] = candidates.ids[first];
      parents[2 * place + 1] = candidates.ids[second];
      for (let kind = 0; kind < kinds; kind++) {
        ancestry[kinds * place + kind] =
          (candidates.ancestry[kinds * first + kind] + candidates.ancestry[kinds * second + kind]) / 2;
      }
    }
  }
  return { ids, parents, ancestry };
}
