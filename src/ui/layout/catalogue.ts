/** Everything on a lab's page that has a name. */
import { quote } from '../../core/input-error';
import { nearest } from '../../core/nearest';
import { mainKeys } from '../settings/lab-settings';
import { CHART, CONTROLS, type LabCard, type LabContents, type Named, STAGE } from './cards';

export interface Place extends Named {
  /** The title of the question that holds it, if it is not on the first screen. */
  readonly under?: string;
}

const CONTROL_TOOLS = ['Seed', 'New seed', 'Keyboard shortcuts'];

/** In the order of the page. */
export function placesOf({ chart, lead, questions, controls = [] }: LabContents): Place[] {
  return [
    { key: STAGE, title: 'Stage', tools: ['Restart'], aliases: 'play pause speed skip pace turbo' },
    { key: CONTROLS, title: 'More controls', tools: [...CONTROL_TOOLS, ...controls] },
    { ...chart, key: CHART, title: `Chart: ${chart.title}` },
    ...(lead ? [lead] : []),
    ...questions.flatMap(({ title, cards }) => cards.map((card) => ({ ...card, under: title }))),
  ];
}

/** What is presented, or offered for a teacher's link, until the teacher picks otherwise. */
export function usualKeys({ settings }: LabContents): string[] {
  return [STAGE, CHART, ...mainKeys(settings)];
}

export function cardsOf({ lead, questions }: LabContents): LabCard[] {
  return [...(lead ? [lead] : []), ...questions.flatMap(({ cards }) => cards)];
}

/** The card that edits a setting, if no form control does. */
export function cardSetting(contents: LabContents, key: string): LabCard | undefined {
  return cardsOf(contents).find(({ sets }) => sets?.includes(key));
}

export interface Chosen {
  readonly settings: readonly string[];
  readonly cards: readonly LabCard[];
  /** A sentence on each key that names nothing. */
  readonly faults: readonly string[];
}

/** A longer key is no slip of the keys, and would be slow to match. */
const LONGEST_KEY = 40;
const MOST_FAULTS = 3;

/** What `show=` picks, in its order. */
export function choose(contents: LabContents, show: readonly string[]): Chosen {
  const { rows } = contents.settings.table;
  const cards = cardsOf(contents);
  const known = [...placesOf(contents).map(({ key }) => key), ...Object.keys(rows)];
  const cardFor = (key: string) => cards.find((card) => card.key === key) ?? cardSetting(contents, key);
  return {
    settings: show.filter((key) => Object.hasOwn(rows, key) && !cardFor(key)),
    cards: [...new Set(show.flatMap((key) => cardFor(key) ?? []))],
    faults: show
      .filter((key) => !known.includes(key))
      .slice(0, MOST_FAULTS)
      .map((key) => {
        const meant = key.length <= LONGEST_KEY && nearest(key, known);
        return `This lab has no card or setting ${quote(key)}.${meant ? ` Did you mean ${meant}?` : ''}`;
      }),
  };
}
