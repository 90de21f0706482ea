import { withHead } from '../core/format/head';
import type { ShippedRun } from '../core/lab/shipped';
import { settingsAt } from '../core/recipe';
import type { Settings, SettingsTable } from '../core/settings';
import type { LabTypes } from '../core/training/lab-types';
import { newRun } from '../core/training/run';
import { digest } from '../core/typed-json';
import { formatChanges, formatLink } from '../persistence/link';
import { type Persistable, summaryOf } from '../persistence/persistable';
import { replayFileName, runName } from '../persistence/run-names';
import { pageModules } from '../workers/page-modules';
import type { Training } from './training';
import { type ReplayKey, readLink, replayOnArrival, shareTraining } from './training-links';

export function persistableTraining<L extends LabTypes>(
  training: Training<L>,
  replayKeys?: readonly ReplayKey<L>[],
  shipped: readonly ShippedRun[] = [],
): Persistable {
  const { rules, store } = training;
  return {
    lab: rules.lab,
    info() {
      const { recipe, settings, generations, target, origin } = store.getState();
      const held = training.held();
      const isDrawn = hasDrawing(rules.table, recipe.settings);
      return {
        name: runName(rules, settings, recipe.seed) + (origin ? `, fork at ${origin.generation}` : ''),
        summary: summaryOf(generations),
        link: formatLink(rules, recipe),
        address: formatLink(rules, recipe, target || undefined),
        due: target || Math.max(generations - 1, 0),
        held,
        begun: generations > 1 || isDrawn || recipe.changes.length > 0 || held !== undefined,
      };
    },
    trail() {
      const { recipe, generations, origin, rows } = store.getState();
      if (training.held()) return undefined;
      const { seed, settings, deferred } = recipe;
      // A module that has been edited gives another run from the same recipe. Its address is named by its content.
      const isServed = rules.module || formatChanges(recipe).some((part) => part.startsWith('uses='));
      const code = isServed ? [pageModules.map((url) => new URL(url).pathname), rows[0]?.mean] : null;
      const start = digest([rules.lab, rules.rules, seed, settings, deferred, origin?.generation, code]);
      return { start, reached: [Math.max(generations - 1, 0)], moves: '' };
    },
    onChange: (listener) =>
      store.subscribe((state, before) => {
        if (
          (['serial', 'recipe', 'settings', 'generations', 'target'] as const).some((key) => state[key] !== before[key])
        )
          listener();
      }),
    onLeave: training.onLeave,
    linkOf(query) {
      const { recipe } = readLink(training, query, replayKeys);
      const params = new URLSearchParams(query);
      return params.has('gen') || !params.has('seed') ? null : formatLink(rules, recipe);
    },
    firstLink: (query) => formatLink(rules, { ...readLink(training, query, replayKeys).recipe, changes: [] }),
    start(query) {
      const link = readLink(training, query, replayKeys);
      training.open(link);
      if (link.replay) replayOnArrival(training, link.generation, link.replay);
    },
    async load(source, query) {
      const { recipe, generation, replay } = readLink(training, query, replayKeys);
      if ('id' in source || query === '') return training.load(source, { target: generation });
      await training.load(source, { target: generation, recipe });
      const isPast = new URLSearchParams(query).has('gen') && generation < store.getState().generations - 1;
      if (replay) replayOnArrival(training, generation, replay);
      else if (isPast) void training.visit({ generation }, `The champion of generation ${generation}.`);
      return undefined;
    },
    save: training.save,
    snapshot() {
      const { recipe, origin } = store.getState();
      return { initial: withHead(rules, { ...newRun<L>(recipe), origin }) };
    },
    file: training.file,
    champion() {
      const { scene, recipe } = store.getState();
      if (!scene) return null;
      const { generation, champion, settings } = scene;
      const cast = { generation, champion, settings: settings as L['settings'] | undefined };
      const fileName = replayFileName(rules, cast.settings ?? settingsAt(recipe, generation), recipe.seed, generation);
      return { generation, fileName, standalone: () => training.analysis().standalone(cast) };
    },
    share: () => shareTraining(training, shipped),
    history: () => store.getState().rows,
  };
}

function hasDrawing<S extends Settings>({ rows }: SettingsTable<S>, settings: S): boolean {
  return Object.entries(rows).some(([key, row]) => row.kind === 'text' && row.isDrawing?.(String(settings[key])));
}
