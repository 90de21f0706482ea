import * as v from 'valibot';
import { TEXT } from '../../json-file';
import { genesOf } from '../../neural/vector-layout';
import type { Settings } from '../../settings';
import { NOBODY } from '../../training/individual';
import { fieldOf } from '../../training/population';
import type { State } from '../../training/state';
import type { Task } from '../../training/task';
import { given, list, number, object, SHARE, typedArray, whole } from '../fields';
import { vectorSchema } from '../genome';
import { optimizerSchema } from '../optimizer';
import { SEED } from '../recipe';
import { championFields, type Known, rowFields, runSchema } from '../run';
import { restoreSaved, type Saved } from '../saved';
import type { Format1Lab } from './lab';

const SETTINGS = `population mutationRate mutationStrength elites tournament crossover alpha stagnationLimit boostRate
  boostStrength optimizer sigma restartAfter levelSeed level levelsPerGeneration screenedLevels validationLevels patience
  speedBonus sensors decideEvery hidden start`.split(/\s+/);

const ENDINGS = 4;
const ARCHETYPES = 3;

function parts(task: Task, known: Known) {
  const genes = genesOf(task.blueprint(known.recipe.settings));
  const genome = vectorSchema(genes);
  const champion = object({ ...championFields(known), genome });
  const validated = v.nullable(SHARE);
  const population = (size: number) =>
    object({
      genomes: list(genome),
      scores: typedArray(Float64Array, size),
      endings: typedArray(Uint8Array, size, { min: 0, max: ENDINGS - 1, integer: true }),
      endColumns: typedArray(Uint16Array, size),
      endRows: typedArray(Uint8Array, size),
      finishes: typedArray(Uint16Array, size),
      ids: typedArray(Float64Array, size, { min: 0, max: known.lastId, integer: true }),
      parents: typedArray(Float64Array, 2 * size, { min: NOBODY, max: known.lastId, integer: true }),
      ancestry: typedArray(Float32Array, ARCHETYPES * size, { min: 0, max: 1 }),
    });
  return {
    state: given(object({ population: object({ genomes: list(v.unknown(), 2) }) }), ({ population: { genomes } }) =>
      object({
        population: population(genomes.length),
        optimizer: optimizerSchema(String(known.latest.optimizer), { genes, scores: [], traitLimit: 0 }),
        task: TEXT,
        champion: whole(0, genomes.length - 1),
        best: champion,
        validated,
        hardLevels: list(SEED),
        firstFinish: v.nullable(known.generation),
      }),
    ),
    champion,
    row: object({ ...rowFields(known), finished: whole(), validated, diversity: number(0), graves: list(whole()) }),
  };
}

/** Of a behaviour it had the spot, and no vector's run reads the rest. */
function migrate(task: Task, saved: Saved): object {
  const schema = runSchema(task.table, (known) => parts(task, known));
  const run = restoreSaved(task, schema, saved);
  if (!run.state) return run;
  const { task: _, hardLevels, ...state } = run.state;
  const { endings, endColumns, endRows, finishes, ...population } = state.population;
  const size = population.scores.length;
  const interleaved = (width: number, columns: readonly ArrayLike<number>[]): Float64Array =>
    Float64Array.from({ length: width * size }, (_, index) => columns[index % width]?.[Math.floor(index / width)] ?? 0);
  const migrated: State = {
    ...state,
    population: {
      ...population,
      behaviours: interleaved(task.behaviour(run.recipe.settings).axes.length, [endColumns, endRows]),
      measures: interleaved(task.measures.length, [endings, finishes, population.scores]),
      cells: new Uint8Array(size),
    },
    hardCases: hardLevels,
    innovations: null,
    grid: null,
    novelty: null,
  };
  return { ...run, state: migrated };
}

function view(state: State, settings: Settings): object {
  const { population, optimizer, champion, best, validated, hardCases, firstFinish, innovations, grid } = state;
  const { genomes, scores, behaviours, measures, ids, parents, ancestry } = population;
  const { level, levelSeed, levelsPerGeneration, validationLevels, speedBonus, decideEvery, patience } = settings;
  const levels = levelsPerGeneration ? `fresh ${validationLevels}` : level === 'generated' ? levelSeed : level;
  return {
    population: {
      genomes,
      scores,
      endings: Uint8Array.from(fieldOf(measures, ids.length, 0)),
      finishes: Uint16Array.from(fieldOf(measures, ids.length, 1)),
      endColumns: Uint16Array.from(fieldOf(behaviours, ids.length, 0)),
      endRows: Uint8Array.from(fieldOf(behaviours, ids.length, 1)),
      ids,
      parents,
      ancestry,
    },
    optimizer,
    task: [levels, speedBonus, decideEvery, patience].join('/'),
    champion,
    best: { id: best.id, score: best.score, genome: best.genome },
    validated,
    hardLevels: hardCases,
    firstFinish,
    ...(settings.fitness !== undefined && { fitness: settings.fitness }),
    ...(settings.runSpeed !== undefined && { runSpeed: settings.runSpeed }),
    ...(settings.jumpSpeed !== undefined && { jumpSpeed: settings.jumpSpeed }),
    ...(innovations && { innovations }),
    ...(grid && { grid: grid.ids }),
  };
}

export const platformer: Format1Lab = { settings: SETTINGS, migrate, view };
