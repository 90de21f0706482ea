import { type Change, recipeUpTo, withChanges } from '../recipe';
import type { SettingsTable } from '../settings';
import type { LabTypes, Row } from './evolution';
import type { Run } from './run';

/** Where a fork left its run, and how that run went on. */
export interface Origin {
  /** The last generation that the two share. */
  readonly generation: number;
  readonly rows: readonly Pick<Row, 'generation' | 'best' | 'median'>[];
}

/** A run that is `run` up to `then`, one of its earlier generations, and goes on from there with one setting changed. */
export function forkRun<L extends LabTypes>(
  table: SettingsTable<L['settings']>,
  run: Run<L>,
  then: Run<L>,
  { key, value }: Omit<Change, 'generation'>,
): Run<L> {
  const shared = then.generations - 1;
  const change = { generation: shared + 1, key, value };
  return {
    recipe: withChanges(table, recipeUpTo(run.recipe, shared), [change]),
    generations: then.generations,
    state: then.state,
    champion: then.champion,
    reigns: run.reigns
      .filter(({ from }) => from <= shared)
      .map((reign) => ({ ...reign, to: Math.min(reign.to, shared) })),
    rows: run.rows.filter(({ generation }) => generation <= shared),
    log: run.log.filter(({ generation }) => generation <= shared),
    origin: {
      generation: shared,
      rows: run.rows.map(({ generation, best, median }) => ({ generation, best, median })),
    },
  };
}
