/** How a lab shows one of its saved runs in a list. It needs only the entry's link, so the oldest entries have one too. */
import type { ReactNode } from 'react';
import { BARE_NAME, type Entry } from '../../core/format/entry';
import { settingsAt } from '../../core/recipe';
import { defaults, type LabRules, nameValue, type Settings, usedRows } from '../../core/settings';
import { parseLink, parseRoute } from '../../persistence/link';
import { runName } from '../../persistence/run-names';
import type { PageLab, Portrait } from '../shell/lab-page';

/** An entry with its portrait. One that its lab cannot read has no picture and no facts. */
export type Portrayed<E extends Entry = Entry> = E &
  Pick<Portrait, 'facts' | 'picture'> & { readonly labTitle: string };

interface Sitter<S extends Settings> {
  /** The settings that the name, the task or the picture give away. */
  readonly shown: readonly string[];
  task(settings: S): string;
  picture(settings: S, seed: number): ReactNode;
}

/** For a lab whose runs are told apart by their settings, as those were when the run was saved. */
export function bySettings<S extends Settings>(rules: LabRules<S>, { shown, task, picture }: Sitter<S>) {
  const usual = defaults(rules.table);
  return ({ link, due = Infinity }: Entry): Portrait => {
    const { recipe } = parseLink(rules, parseRoute(link).query);
    const settings = settingsAt(recipe, due + 1);
    const unusual = usedRows(rules.table, settings)
      .filter(([key]) => settings[key] !== usual[key] && !shown.includes(key))
      .map(([key, row]) => `${row.label} ${nameValue(row, settings[key])}`);
    return {
      name: runName(rules, settings, recipe.seed),
      facts: [task(settings), ...unusual],
      picture: picture(settings, recipe.seed),
    };
  };
}

export function portray<E extends Entry>(labs: readonly PageLab[], entries: readonly E[]): Promise<Portrayed<E>[]> {
  return Promise.all(
    entries.map(async (entry) => {
      const lab = labs.find(({ id }) => id === entry.lab);
      const portrait = await lab
        ?.portrait?.()
        .then((of) => of(entry))
        .catch(() => undefined);
      const labTitle = lab?.title ?? entry.lab;
      if (!portrait) return { ...entry, labTitle, facts: [], picture: null };
      const { picture, facts } = portrait;
      const name = entry.isNamed ? entry.name : entry.name.replace(BARE_NAME, () => portrait.name);
      return {
        ...entry,
        labTitle,
        name,
        picture,
        facts: name.startsWith(portrait.name) ? facts : [portrait.name, ...facts],
      };
    }),
  );
}
