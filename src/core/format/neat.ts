import * as v from 'valibot';
import { NUMBER } from '../json-file';
import type { GraphGenome } from '../neural/graph';
import type { NeatState } from '../optimizers/neat/speciation';
import { rankIndexes } from '../statistics';
import { given, list, number, object, rising, type Schema, whole } from './fields';

/** `scores` are those of the generation that the state was last told. */
export function neatStateSchema(genome: Schema<GraphGenome>, scores: readonly number[]): Schema<NeatState> {
  const [top] = rankIndexes(scores);
  const head = { speciesEver: whole(1), species: list(v.unknown(), 1) };
  return given(object(head), ({ speciesEver, species: { length } }) => {
    const id = whole(1, speciesEver);
    const species = object({ id, parent: v.nullable(id), representative: genome, best: NUMBER, stale: whole() });
    return object({
      species: rising('id', list(species)),
      members: v.pipe(
        list(list(whole(0, scores.length - 1), 1), length, length),
        v.check(
          (members) => members.flat().length === scores.length && new Set(members.flat()).size === scores.length,
          'must hold each place of the population once',
        ),
        v.check((members) => members.some(([first]) => first === top), 'must have the top score first in its species'),
      ),
      speciesEver: head.speciesEver,
      threshold: number(0),
      best: v.nullable(NUMBER),
      stale: whole(),
    });
  });
}
