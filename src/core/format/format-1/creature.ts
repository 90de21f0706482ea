import { NUMBER } from '../../json-file';
import type { Genome } from '../../neural/genome';
import { settingsAt } from '../../recipe';
import type { Settings } from '../../settings';
import { topIndexes } from '../../statistics';
import { type Champion, UNRECORDED } from '../../training/individual';
import type { Population } from '../../training/population';
import type { State } from '../../training/state';
import type { Task } from '../../training/task';
import { given, list, number, object, rising, type Schema, SHARE, whole } from '../fields';
import { graphSchema, INNOVATIONS } from '../genome';
import { neatStateSchema } from '../neat';
import { championFields, type Known, LINEAGES, rowFields, runSchema } from '../run';
import { restoreSaved, type Saved } from '../saved';
import { heldSettingsSchema, valueSchema } from '../settings';
import type { Format1Lab } from './lab';

interface Member {
  readonly id: number;
  readonly score: number;
  readonly genome: Genome;
  readonly cell: number;
}

const SETTINGS =
  `body task optimizer population mutationStrength reshape headRule slowBrain brainHz bellyDrag hardLanding
  lockLength strength tiltSense speedSense clockToAll addWire addNeuron crossover species stagnationLimit breedFrom`.split(
    /\s+/,
  );

const CELLS = 64;
/** The fastest clock. */
const TRAIT_LIMIT = 3;

function parts({ table }: Task, known: Known) {
  const genome = graphSchema(TRAIT_LIMIT);
  const body = valueSchema(table.rows.body) as Schema<string>;
  const member = { ...championFields(known), genome, cell: whole(0, CELLS - 1) };
  const champion = object({ ...member, body });
  return {
    state: given(object({ population: list(object({ score: NUMBER }), 2) }), ({ population }) => {
      const scores = population.map(({ score }) => score);
      return object({
        population: list(object(member)),
        neat: neatStateSchema(genome, scores),
        innovations: INNOVATIONS,
        settings: given(object({ body }), () => heldSettingsSchema(table)),
        archive: rising('cell', list(object(member), 1)),
        best: champion,
      });
    }),
    champion,
    row: object({
      ...rowFields(known),
      species: whole(1),
      lineages: LINEAGES,
      leader: whole(1),
      coverage: SHARE,
      qdScore: number(0),
    }),
  };
}

/** It had no parents, and of a behaviour only the cell. */
function migrate(task: Task, saved: Saved): object {
  const schema = runSchema(task.table, (known) => parts(task, known));
  const run = restoreSaved(task, schema, saved);
  if (!run.state || !run.champion) return run;
  const { population, neat, innovations, archive, best } = run.state;
  const settings = settingsAt(run.recipe, run.generations - 1);
  const championOf = ({ body, ...member }: Member & { body: string }): Champion => ({ ...member, own: { body } });
  const columnsOf = (members: readonly Member[]): Population => ({
    genomes: members.map(({ genome }) => genome),
    scores: Float64Array.from(members, ({ score }) => score),
    behaviours: new Float64Array(members.length * task.behaviour(settings).axes.length),
    measures: Float64Array.from(members, ({ score }) => score),
    cells: Uint8Array.from(members, ({ cell }) => cell),
    ids: Float64Array.from(members, ({ id }) => id),
    parents: new Float64Array(2 * members.length).fill(UNRECORDED),
    ancestry: new Float32Array(),
  });
  const columns = columnsOf(population);
  const state: State = {
    population: columns,
    optimizer: { name: String(settings.optimizer), state: neat },
    champion: topIndexes(columns.scores, 1)[0],
    best: championOf(best),
    validated: null,
    hardCases: [],
    firstFinish: null,
    innovations,
    grid: columnsOf(archive),
    novelty: null,
  };
  const reigns = run.reigns.map((reign) => ({ ...reign, champion: championOf(reign.champion) }));
  return { ...run, state, champion: championOf(run.champion), reigns };
}

function view({ population, optimizer, innovations, grid, best }: State, settings: Settings): object {
  const membersOf = ({ genomes, ids, scores, cells }: Population): Member[] =>
    genomes.map((genome, place) => ({ id: ids[place], score: scores[place], genome, cell: cells[place] }));
  return {
    population: membersOf(population),
    neat: optimizer.state,
    innovations,
    settings,
    archive: grid && membersOf(grid),
    best: { id: best.id, score: best.score, genome: best.genome, cell: best.cell, body: best.own?.body },
  };
}

export const creature: Format1Lab = { settings: SETTINGS, migrate, view };
