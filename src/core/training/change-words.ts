/** Changes of settings in words. A run's log stores values as they are typed, in old saves too, so it is worded when shown. */
import { type Change, type Recipe, settingsAt } from '../recipe';
import { describeValue, nameValue, type Settings, type SettingsTable } from '../settings';
import { axesOf, describeCell } from './cell-words';
import type { LogLine } from './history';
import { breedingCell, type TaskRules } from './rules';

type Rules<S extends Settings> = Pick<TaskRules<S>, 'table' | 'behaviour'>;

const BRED_FROM = /(?<=^The whole generation is bred from the one )in cell (\d+)$/;

/** As the log stores it. */
export function logChange(table: SettingsTable, { key, value }: Change): string {
  return `${table.rows[key].label} set to ${describeValue(table.rows[key], value)}`;
}

/** The value that a change sets, as its control shows it. */
export function nameChange<S extends Settings>(rules: Rules<S>, recipe: Recipe<S>, change: Change): string {
  const { generation, key, value } = change;
  const cell = key === 'breedFrom' ? breedingCell(String(value)) : null;
  return cell === null
    ? nameValue(rules.table.rows[key], value)
    : `the one ${nameCell(rules, recipe, generation, cell)}`;
}

export function formatLogLine<S extends Settings>(rules: Rules<S>, recipe: Recipe<S>, line: LogLine): string {
  const { generation, text } = line;
  const change = recipe.changes.find((each) => each.generation === generation && logChange(rules.table, each) === text);
  const worded = change
    ? `${rules.table.rows[change.key].label} set to ${nameChange(rules, recipe, change)}`
    : text.replace(BRED_FROM, (_, cell) => nameCell(rules, recipe, generation, Number(cell)));
  return `[GEN ${generation}] ${worded}`;
}

/** A cell of the grid that this generation is bred from, which is that of the one before. */
function nameCell<S extends Settings>(rules: Rules<S>, recipe: Recipe<S>, generation: number, cell: number): string {
  const space = rules.behaviour?.(settingsAt(recipe, Math.max(generation - 1, 0)));
  return space ? `with ${describeCell(axesOf(space), cell)}` : `in cell ${cell}`;
}
