/** The settings and the metric of a defined task, and the seeds of its episodes. */
import { InputError, messageOf } from '../input-error';
import { genesOf } from '../neural/vector-layout';
import { optimizerOf } from '../optimizers/optimizers';
import { MAX_SEED } from '../recipe';
import { integer, stream, streamKey } from '../rng';
import { defaults, type LabRules, withSettings } from '../settings';
import type { Metric } from '../training/metric';
import { HIDDEN, type SearchSettings, type TaskRules, taskRules, tuned } from '../training/rules';
import { MAX_UNSEEN } from '../training/validation';
import type { Turn } from '../turn';
import { blueprintOf } from './brain';
import type { SettingValues, TaskDefinition } from './definitions';

export type DefinedSettings = SearchSettings & {
  readonly episodes: number;
  readonly validationEpisodes: number;
};

/** Validation episodes have the seeds from 0, unseen ones from here, and those of training come after them. */
export const FIRST_UNSEEN = 1_000_000;
const FIRST_FRESH = FIRST_UNSEEN + MAX_UNSEEN;
/** 80 MB of genomes. */
const MAX_GENES = 10_000_000;

/** The episodes that every genome of a generation plays. */
export function episodeSeeds({ seed, generation, settings }: Turn<DefinedSettings>): number[] {
  if (settings.episodes === 0) return [0];
  const rng = stream(streamKey(seed, generation, 'episodes'));
  return Array.from({ length: settings.episodes }, () => integer(rng, FIRST_FRESH, MAX_SEED));
}

export function rulesOf(definition: TaskDefinition): TaskRules<DefinedSettings> {
  const usual = rulesWith(definition, {});
  const own = Object.entries(definition.settings ?? {}).map(([key, value]) => [key, String(value)] as const);
  try {
    return own.length === 0 ? usual : rulesWith(definition, withSettings(usual.table, defaults(usual.table), own));
  } catch (error) {
    throw new InputError(`In the settings of ${definition.name}: ${messageOf(error)}`);
  }
}

export function isSolvable({ module }: Pick<LabRules, 'module'>): boolean {
  return !module || module.solved !== undefined;
}

/** `option` is what asks for training until the task is solved, which would otherwise never end. */
export function checkSolvable({ lab, module }: Pick<LabRules, 'lab' | 'module'>, option: string): void {
  if (isSolvable({ module })) return;
  throw new InputError(`${option} needs the score that counts as success. Add it to ${lab}, as in solved: 100.`);
}

function rulesWith(definition: TaskDefinition, own: SettingValues): TaskRules<DefinedSettings> {
  const changes = Object.fromEntries(Object.entries(own).map(([key, value]) => [key, { default: value as never }]));
  return taskRules<DefinedSettings>({
    lab: definition.name,
    rules: definition.version,
    metric: metricOf(definition),
    rows(search) {
      const rows = {
        ...search,
        ...tuned(search, { population: { default: 50 } }),
        episodes: {
          kind: 'whole',
          label: 'Fresh episodes',
          meaning: 'Each generation is scored on this many new episodes. At 0 every generation plays the same one.',
          default: 2,
          min: 0,
          max: 1000,
          slider: { max: 20, step: 1 },
          drawer: 'Task',
        },
        validationEpisodes: {
          kind: 'whole',
          label: 'Validation episodes',
          meaning: 'The champion to keep is chosen, and success is judged, on this many that are never trained on.',
          default: 20,
          min: 1,
          max: 2000,
          drawer: 'Task',
        },
        hidden: { ...HIDDEN, default: 8 },
      } as const;
      return { ...rows, ...tuned(rows, changes) };
    },
    idle: ({ episodes }) => ({ ...(episodes === 0 && { validationEpisodes: 'It needs fresh episodes.' }) }),
    conflict(settings, name) {
      const genes = genesOf(blueprintOf(definition, settings.hidden));
      if (settings.population * genes <= MAX_GENES || optimizerOf(settings).encoding === 'graph') return null;
      return `${name('population')} must be from 2 to ${Math.floor(MAX_GENES / genes)} when a genome has ${genes} genes, not ${settings.population}. Lower ${name('population')} or ${name('hidden')}.`;
    },
  });
}

function metricOf({ name, solved }: TaskDefinition): Metric<DefinedSettings> {
  const scale = ({ episodes, validationEpisodes }: DefinedSettings): string =>
    episodes > 0 ? `${validationEpisodes} validation episodes` : 'one episode';
  // A mean of equal scores can round to just below them.
  const passes = (score: number, share: number): boolean => share === 1 || score >= (solved ?? Infinity);
  return {
    unit: 'points',
    quantity: () => 'Score',
    cases: ({ episodes, validationEpisodes }) => ({ fresh: episodes, validation: validationEpisodes, screening: 0 }),
    scale,
    goal: scale,
    passes,
    solves: ({ best, validationScore = -Infinity, validated }, { episodes }) =>
      episodes > 0 ? passes(validationScore, validated ?? 0) : passes(best, 0),
    success({ episodes, validationEpisodes }) {
      if (solved === undefined) return `it reaches the task's “solved” score, and ${name} has none`;
      return `its champion scores ${solved}${episodes > 0 ? ` on average in ${validationEpisodes} validation episodes` : ''}`;
    },
  };
}
