/** What the search finds. */
import { nearest } from '../../core/nearest';
import { mainKeys } from '../settings/lab-settings';
import { HEADER, type LabContents, MAIN_SETTINGS, SETTINGS } from './cards';
import { cardSetting, placesOf } from './catalogue';
import type { Sought } from './opened';

export interface Result {
  readonly name: string;
  /** What a setting does, or where a tool is. */
  readonly detail: string;
  readonly sought: Sought;
}

interface Entry extends Result {
  /** Its name in links and on the command, and any other words for it. */
  readonly key?: string;
}

/** A longer word is no slip of the keys. */
const LONGEST_WORD = 30;

const IN_HEADER: readonly Entry[] = [
  { name: 'Runs', key: 'saved', detail: 'The runs kept in this browser', sought: { card: HEADER, tool: 'Runs' } },
  { name: 'Share', detail: 'Copy a link to this run', sought: { card: HEADER, tool: 'Share' } },
  { name: 'Lessons', detail: 'Predict, change one thing, and watch', sought: { card: HEADER, tool: 'Lessons' } },
  { name: 'Theme', detail: 'Light or dark', sought: { card: HEADER, tool: 'Switch to the' } },
];

function entriesOf(contents: LabContents): Entry[] {
  const main = mainKeys(contents.settings);
  const tools = placesOf(contents).flatMap(({ key, title, tools = [], aliases = '', under }): Entry[] => [
    { name: title, key: `${key} ${aliases}`, detail: under ?? 'On the first screen', sought: { card: key } },
    ...tools.map((tool) => ({ name: tool, detail: title, sought: { card: key, tool } })),
  ]);
  const settings = Object.entries(contents.settings.table.rows).map(([key, { label, meaning }]): Entry => {
    const card = cardSetting(contents, key)?.key;
    const sought = card ? { card } : { card: main.includes(key) ? MAIN_SETTINGS : SETTINGS, setting: key };
    return { name: label, key, detail: meaning, sought };
  });
  return [...tools, ...IN_HEADER, ...settings];
}

/** Those that have every word, with the best match of a name first. A word that is nowhere is taken for a slip. */
export function search(contents: LabContents, typed: string): Result[] {
  const { rows } = contents.settings.table;
  const entries = entriesOf(contents).map((entry) => {
    const row = entry.sought.setting ? rows[entry.sought.setting] : undefined;
    const options = row?.kind === 'choice' ? Object.values(row.options) : [];
    const names = `${entry.name} ${entry.key ?? ''}`.toLowerCase();
    return { entry, names, text: [names, entry.detail, ...options].join(' ').toLowerCase() };
  });
  const vocabulary = entries.flatMap(({ names }) => wordsIn(names));
  const words = wordsIn(typed).map((word) =>
    word.length > LONGEST_WORD || entries.some(({ text }) => text.includes(word))
      ? word
      : (nearest(word, vocabulary) ?? word),
  );
  const phrase = words.join(' ');
  const rank = ({ entry, names }: (typeof entries)[number]): number => {
    const name = wordsIn(entry.name).join(' ');
    const tests = [name === phrase, name.startsWith(phrase), words.every((word) => names.includes(word)), true];
    return tests.indexOf(true);
  };
  return entries
    .filter(({ text }) => words.every((word) => text.includes(word)))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ entry }) => entry);
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
