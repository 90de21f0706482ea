import type { LabTypes } from '../core/training/evolution';
import type { Keepable } from './keepable';
import { formatLink, parseLink } from './link';
import type { Training } from './training';
import { summaryOf } from './training-state';

export function keepableTraining<L extends LabTypes>(training: Training<L>): Keepable {
  const { rules, store } = training;
  return {
    lab: rules.lab,
    sketch() {
      const { recipe, generations, target, origin } = store.getState();
      return {
        name: `Seed ${recipe.seed}${origin ? `, fork at ${origin.generation}` : ''}`,
        summary: summaryOf(generations),
        link: formatLink(rules, recipe),
        address: formatLink(rules, recipe, target || undefined),
        begun: generations > 1,
      };
    },
    onChange: (listener) =>
      store.subscribe((state, before) => {
        if ((['serial', 'recipe', 'generations', 'target'] as const).some((key) => state[key] !== before[key]))
          listener();
      }),
    onLeave: training.onLeave,
    linkOf(query) {
      const { recipe } = parseLink(rules, query);
      const params = new URLSearchParams(query);
      return params.has('gen') || !params.has('seed') ? null : formatLink(rules, recipe);
    },
    start: (query) => training.open(parseLink(rules, query)),
    load: (source, query) => training.load(source, { target: parseLink(rules, query).generation }),
    save: training.save,
    file: training.file,
    share() {
      const { recipe, visit, target, scene, generations } = store.getState();
      const generation = visit?.cast.generation ?? (target || scene?.generation) ?? Math.max(generations - 1, 0);
      return { link: formatLink(rules, recipe, generation), opensAt: `generation ${generation}` };
    },
    history: () => store.getState().rows,
  };
}
