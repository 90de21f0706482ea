/** A task's state, champions and rows, as they are stored today. */

import * as v from 'valibot';
import { NUMBER, SWITCH } from '../json-file';
import type { Genome } from '../neural/genome';
import { genesOf } from '../neural/vector-layout';
import { MAX_ARCHIVE } from '../optimizers/novelty';
import { optimizerOf } from '../optimizers/optimizers';
import type { Settings } from '../settings';
import { GRID_CELLS } from '../training/behaviour';
import { type BredCase, MAX_EDITS, POOL_SIZE } from '../training/case-pool';
import { type Champion, UNRECORDED } from '../training/individual';
import type { Population } from '../training/population';
import type { Row } from '../training/row';
import { hasGrid, noveltyOf } from '../training/rules';
import type { State } from '../training/state';
import type { FigureKind, Task } from '../training/task';
import { given, list, nothing, number, object, type Schema, SHARE, typedArray, whole } from './fields';
import { graphSchema, INNOVATIONS, vectorSchema } from './genome';
import { optimizerSchema } from './optimizer';
import { SEED } from './recipe';
import { championFields, type Known, LINEAGES, rowFields } from './run';
import { valueSchema } from './settings';

export function partsSchema(
  task: Task,
  known: Known,
): { state: Schema<State>; champion: Schema<Champion>; row: Schema<Row> } {
  const champion = championSchema(task, known);
  return { state: stateSchema(task, known, champion), champion, row: rowSchema(task, known) };
}

function stateSchema(task: Task, known: Known, best: Schema<Champion>): Schema<State> {
  const settings = known.latest;
  const graphs = optimizerOf(settings).encoding === 'graph';
  const genes = genesOf(task.blueprint(settings));
  const traitLimit = traitLimitOf(task, settings);
  const genome: Schema<Genome> = graphs ? graphSchema(traitLimit) : vectorSchema(genes);
  const space = task.behaviour(settings);
  const populationOf = (least: number, most: number): Schema<Population> =>
    given(object({ genomes: list(v.unknown(), least, most) }), ({ genomes: { length } }) =>
      object({
        genomes: list(genome),
        scores: typedArray(Float64Array, length),
        behaviours: typedArray(Float64Array, space.axes.length * length),
        measures: typedArray(Float64Array, task.measures.length * length),
        cells: typedArray(Uint8Array, length, { min: 0, max: GRID_CELLS - 1, integer: true }),
        ids: typedArray(Float64Array, length, { min: 0, max: known.lastId, integer: true }),
        parents: typedArray(Float64Array, 2 * length, { min: UNRECORDED, max: known.lastId, integer: true }),
        ancestry: typedArray(Float32Array, (task.founders?.kinds.length ?? 0) * length, { min: 0, max: 1 }),
      }),
    );

  const size = Number(settings.population);
  const novelty =
    noveltyOf(settings) > 0
      ? object({ archive: pointsSchema(space.novelty.length), scores: typedArray(Float64Array, size) })
      : nothing('without novelty');
  const head = { population: populationOf(size, size), novelty };
  return given(object(head), (told) =>
    object({
      // The population is checked by now, and a large one takes a while.
      population: v.unknown() as Schema<Population>,
      novelty,
      optimizer: optimizerSchema(String(settings.optimizer), {
        genes,
        traitLimit,
        scores: (told.novelty ?? told.population).scores,
      }),
      champion: whole(0, size - 1),
      best,
      validated: v.nullable(SHARE),
      hardCases: list(SEED),
      firstFinish: v.nullable(known.generation),
      casePool: v.exactOptional(casePoolSchema(known)),
      innovations: graphs ? INNOVATIONS : nothing('for vectors'),
      grid: hasGrid(task, settings) ? populationOf(1, GRID_CELLS) : nothing('where no grid is kept'),
    }),
  );
}

function casePoolSchema({ generation }: Known): Schema<BredCase[]> {
  const bred = object({
    seed: SEED,
    edits: list(whole(), 0, MAX_EDITS),
    born: generation,
    tried: generation,
    reach: SHARE,
    obstacles: whole(),
    cut: v.optional(list(number())),
  });
  return list(bred, 1, POOL_SIZE);
}

/** A vector's length follows from the settings that its champion takes along. */
function championSchema(task: Task, known: Known): Schema<Champion> {
  return v.lazy((input) => {
    const encoding = ArrayBuffer.isView((input as Partial<Champion> | null)?.genome) ? 'vector' : 'graph';
    const keys = Object.keys(task.own?.(known.latest, encoding) ?? {});
    const own = object(Object.fromEntries(keys.map((key) => [key, valueSchema(task.table.rows[key])])));
    const strictOwn = v.pipe(
      own,
      v.check((held) => Object.keys(held).length === keys.length, `must hold only ${keys}`),
    );
    const head = { own: task.own ? strictOwn : v.optional(v.never('cannot be there')) };
    return given(object(head), (held) => {
      const settings = { ...known.latest, ...held.own };
      const genome: Schema<Genome> =
        encoding === 'vector'
          ? vectorSchema(genesOf(task.blueprint(settings)))
          : graphSchema(traitLimitOf(task, settings));
      return object({
        ...championFields(known),
        progress: v.optional(NUMBER),
        genome,
        cell: v.optional(whole(0, GRID_CELLS - 1)),
        ...head,
      });
    });
  });
}

const FIGURES: Record<FigureKind, Schema<unknown>> = { amount: number(0), counts: list(whole()) };

function rowSchema({ countFinished, metric, figures }: Task, known: Known): Schema<Row> {
  return object({
    ...rowFields(known),
    ...(countFinished && { finished: whole() }),
    ...(metric.cases && { validated: v.nullish(SHARE, null) }),
    ...(metric.passes && { validationScore: v.optional(NUMBER) }),
    progress: v.optional(NUMBER),
    bestFinished: v.optional(SWITCH),
    species: v.optional(whole(1)),
    lineages: v.optional(LINEAGES),
    leader: v.optional(whole(1)),
    coverage: v.optional(SHARE),
    qdScore: v.optional(number(0)),
    poolEdits: v.optional(number(0)),
    poolObstacles: v.optional(number(0)),
    ...Object.fromEntries(Object.entries(figures?.kinds ?? {}).map(([key, kind]) => [key, FIGURES[kind]])),
  }) as Schema<Row>;
}

function pointsSchema(dimensions: number): Schema<Float64Array> {
  return v.lazy((input) => {
    const points = input instanceof Float64Array ? Math.floor(input.length / dimensions) : 0;
    return typedArray(Float64Array, dimensions * Math.min(points, MAX_ARCHIVE));
  });
}

function traitLimitOf(task: Task, settings: Settings): number {
  return Math.max(0, ...task.blueprint(settings).traits.flatMap(({ min, max }) => [-min, max]));
}
