/** What a teacher can pick for `show=`, grouped as on the page. */
import type { LabContents } from '../layout/cards';
import { SETTINGS } from '../layout/cards';
import { cardSetting, placesOf } from '../layout/catalogue';
import { mainKeys } from '../settings/lab-settings';

export interface Group {
  readonly title: string;
  readonly choices: readonly { readonly key: string; readonly title: string }[];
}

const FIRST_SCREEN = 'On the first screen';

/** A setting that a card edits, such as a body, comes with that card. */
export function groupsOf(contents: LabContents): Group[] {
  const { rows } = contents.settings.table;
  const main = mainKeys(contents.settings);
  const settings = Object.entries(rows)
    .filter(([key]) => !cardSetting(contents, key))
    .map(([key, { label, drawer }]) => {
      const under = main.includes(key) ? 'Settings' : `More settings${drawer ? `: ${drawer}` : ''}`;
      return { key, title: label, under };
    });
  const places = placesOf(contents).map(({ key, title, under = FIRST_SCREEN }) => ({
    key,
    title: key === SETTINGS ? `${title}, all of them` : title,
    under,
  }));
  const all = [
    ...places.filter(({ under }) => under === FIRST_SCREEN),
    ...main.flatMap((key) => settings.filter((setting) => setting.key === key)),
    ...places.filter(({ under }) => under !== FIRST_SCREEN),
    ...settings.filter(({ key }) => !main.includes(key)),
  ];
  return [...new Set(all.map(({ under }) => under))].map((title) => ({
    title,
    choices: all.filter(({ under }) => under === title),
  }));
}
