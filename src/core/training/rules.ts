/** The light part of a task, which links and panels need: its settings, joined with those of every optimiser. */
import { InputError, PASS_MODULE, quote } from '../input-error';
import type { Encoding } from '../neural/genome';
import { type AnyOptimizer, LABELS, OPTIMIZERS, optimizerOf } from '../optimizers/optimizers';
import {
  BY_KEY,
  type LabRules,
  type Naming,
  type NumberSetting,
  type Setting,
  type Settings,
  type SettingsTable,
} from '../settings';
import { listed } from '../words';
import { type BehaviourSpace, GRID_CELLS } from './behaviour';
import { isFresh, type Metric } from './metric';

/** The settings that every task has. The optimisers' own come beside them. */
export type SearchSettings = Settings & {
  readonly optimizer: string;
  readonly population: number;
  readonly novelty: number;
  readonly breedFrom: string;
  readonly hidden: number;
};

export interface TaskRules<S extends Settings = Settings> extends LabRules<S> {
  readonly metric: Metric<S>;
  /** Whether the grid of behaviours is kept under every optimiser, and not only under one that needs it. */
  readonly keepsGrid?: boolean;
  /** The task's, by which a cell of the grid is named. */
  behaviour?(settings: S): BehaviourSpace;
}

interface Parts<S extends SearchSettings> extends Omit<TaskRules<S>, 'table'> {
  /**
   * The task's own rows. It gets those of the search, to put among them or to give other defaults, and any that it leaves
   * out come last. Links list settings in this order.
   */
  rows(search: Readonly<Record<string, Setting>>): Readonly<Record<string, Setting>>;
  /** The keys of the task's own settings that only one encoding reads. */
  readonly only?: Partial<Record<Encoding, readonly string[]>>;
  /** Whether a behaviour begins with the spot where an attempt ended: whole steps along the task, and a lane from 0 to 255. */
  readonly spots?: boolean;
  readonly presets?: SettingsTable<S>['presets'];
  readonly scoring?: readonly string[];
  idle?(settings: S): Readonly<Record<string, string>>;
  conflict?(settings: S, name: Naming): string | null;
}

const BREED_FROM_RANGE = `none, or a cell from 0 to ${GRID_CELLS - 1}, as in 27 or 27-2`;

export const HIDDEN: NumberSetting = {
  kind: 'whole',
  label: 'Hidden neurons',
  meaning: 'The size of the layer between the inputs and the outputs.',
  default: 16,
  min: 1,
  max: 256,
  slider: { max: 64, step: 1 },
  restarts: true,
  drawer: 'Optimiser',
};

export function taskRules<S extends SearchSettings>(parts: Parts<S>): TaskRules<S> {
  const { lab, rules, metric, keepsGrid, subject, presets = {}, scoring, only = {} } = parts;
  const labels = parts.spots ? LABELS.withSpots : LABELS.withoutSpots;
  const search = searchRows(labels);
  const own = parts.rows(search);
  const rows = { ...own, ...search, hidden: HIDDEN, ...own };

  const keysOf = ({ rows: read, encoding, withoutNovelty, needs }: AnyOptimizer): string[] => [
    ...Object.keys(read),
    ...(encoding === 'vector' ? ['hidden'] : []),
    ...(only[encoding] ?? []),
    ...(withoutNovelty ? [] : ['novelty']),
    ...(keepsGrid || needs === 'grid' ? ['breedFrom'] : []),
  ];
  const unused = (settings: S): string[] => {
    const used = keysOf(optimizerOf(settings));
    return [...new Set(offeredBy(labels).flatMap(keysOf))].filter((key) => !used.includes(key));
  };

  const table: SettingsTable<S> = {
    rows: rows as SettingsTable<S>['rows'],
    presets,
    scoring,
    unused,
    idle(settings) {
      const optimizer = optimizerOf(settings);
      const reasons = unused(settings).map((key) => {
        const names = offeredBy(labels).flatMap((each) => (keysOf(each).includes(key) ? each.name : []));
        const usual = `Only ${listed(names)} ${names.length > 1 ? 'use' : 'uses'} it.`;
        return [key, key === 'novelty' ? optimizer.withoutNovelty : usual];
      });
      const lasting = !isFresh(metric, settings) && noveltyOf(settings) === 0;
      return { ...parts.idle?.(settings), ...optimizer.idle?.(settings, lasting), ...Object.fromEntries(reasons) };
    },
    conflict: (settings, name = BY_KEY) =>
      parts.conflict?.(settings, name) ?? optimizerOf(settings).conflict?.(settings, name) ?? null,
  };
  return { lab, rules, table, metric, keepsGrid, subject, ...(parts.behaviour && { behaviour: parts.behaviour }) };
}

/** Some of the search's rows, each with a task's own default, range or place in the panel. */
export function tuned(
  search: Readonly<Record<string, Setting>>,
  changes: Readonly<Record<string, Partial<Setting>>>,
): Record<string, Setting> {
  return Object.fromEntries(Object.entries(changes).map(([key, own]) => [key, { ...search[key], ...own } as Setting]));
}

/** Novelty's share of what the optimiser is told. */
export function noveltyOf(settings: Settings): number {
  return optimizerOf(settings).withoutNovelty ? 0 : Number(settings.novelty);
}

export function hasGrid<S extends Settings>({ keepsGrid }: TaskRules<S>, settings: S): boolean {
  return keepsGrid || optimizerOf(settings).needs === 'grid';
}

/** The cell that a value of `breedFrom` names. The count after the dash lets one cell be chosen twice running. */
export function breedingCell(value: string): number | null {
  const cell = Number(/^(\d{1,2})(-\d{1,9})?$/.exec(value)?.[1]);
  return cell < GRID_CELLS ? cell : null;
}

function offeredBy(labels: Readonly<Record<string, string>>): AnyOptimizer[] {
  return Object.keys(labels).map((name) => OPTIMIZERS[name]);
}

/** The first optimiser is the default, and its rows lead. */
function searchRows(labels: Readonly<Record<string, string>>): Record<string, Setting> {
  const [usual] = Object.keys(labels);
  return {
    ...OPTIMIZERS[usual].rows,
    optimizer: {
      kind: 'choice',
      label: 'Optimiser',
      meaning: 'How the next generation is made. Random search is the baseline to beat.',
      default: usual,
      options: labels,
      advice: `For an optimiser of your own, ${PASS_MODULE}`,
      drawer: 'Optimiser',
    },
    ...Object.assign({}, ...offeredBy(labels).map(({ rows }) => rows)),
    novelty: {
      kind: 'number',
      label: 'Novelty',
      meaning:
        'Who the optimiser takes for best. At 0 only the score counts. At 1 only behaving unlike the others does.',
      default: 0,
      min: 0,
      max: 1,
      slider: { max: 1, step: 0.05 },
      drawer: 'Optimiser',
    },
    breedFrom: {
      kind: 'text',
      label: 'Breed from',
      meaning: 'When it changes, one whole generation is bred from that cell of the grid of behaviours.',
      default: 'none',
      range: BREED_FROM_RANGE,
      read(text) {
        if (text === 'none' || breedingCell(text) !== null) return text;
        throw new InputError(`breedFrom must be ${BREED_FROM_RANGE}, not ${quote(text)}.`);
      },
      describe: (value) => (value === 'none' ? value : `cell ${breedingCell(value)}`),
    },
  };
}
