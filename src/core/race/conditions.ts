/** What all entrants of a race share: the case, the physics, the rules and the way of scoring. */
import { InputError } from '../input-error';
import { defaults, type Settings, settingOf, withSettings } from '../settings';
import type { RaceRules } from '../training/race-rules';
import { shapesSearch } from '../training/standalone';
import type { Task } from '../training/task';
import type { Entrant } from './entrant';

/** What the person who holds a race has chosen. */
export interface Choices {
  readonly set: readonly (readonly [key: string, text: string])[];
  /** Which of the test cases that no entrant has seen, from 1. */
  readonly round: number;
}

export interface Conditions {
  /** They take the place of each entrant's own. */
  readonly shared: Settings;
  readonly round: number;
  /** Names what is raced on. */
  readonly title: string;
  /** Whether another round would be on another case. */
  readonly isDrawn: boolean;
  /** The settings that give the same race again, whoever enters. */
  readonly set: Settings;
}

export const MAX_ROUND = 1000;

export function raceRulesOf(task: Task): RaceRules {
  if (task.race) return task.race;
  throw new InputError(`The ${task.lab} lab has no races.`);
}

/** Throws for what is wrong whoever enters, so that it can be refused before any run is recomputed. */
export function checkChoices(task: Task, { set }: Choices): void {
  const { table } = task;
  const { brainKeys, trainingKeys } = raceRulesOf(task);
  const isOwn = (key: string): boolean => brainKeys.includes(key) || settingOf(table, key).restarts === true;
  const applies = (key: string): boolean => !isOwn(key) && !shapesSearch(task, key) && !trainingKeys.includes(key);
  const refused = set.find(([key]) => !applies(key))?.[0];
  if (refused !== undefined) {
    const why = isOwn(refused) ? "is each entrant's own" : 'only steers the training';
    const others = Object.keys(table.rows).filter(applies).join(', ') || 'none';
    throw new InputError(`${refused} ${why}, so a race cannot set it. These it can: ${others}.`);
  }
  withSettings(table, defaults(table), set);
}

export function conditionsOf(task: Task, entrants: readonly Entrant[], choices: Choices): Conditions {
  checkChoices(task, choices);
  const { table } = task;
  const { set, round } = choices;
  const rules = raceRulesOf(task);
  const isSet = (key: string): boolean => set.some(([given]) => given === key);
  const usual = defaults(table);
  const suited = { ...usual, ...rules.usual?.(entrants.map(({ settings }) => settings)) } as Settings;
  let settings = withSettings(table, suited, set);

  const { draw } = rules;
  const draws = draw !== undefined && !isSet(draw.key) && table.idle?.(settings)[draw.key] === undefined;
  if (draws) {
    let unseen = 0;
    for (const seed of draw.seeds(settings)) {
      settings = { ...settings, [draw.key]: seed };
      if (entrants.every(({ recipe }) => rules.seen(recipe, settings) === 'no') && ++unseen === round) break;
    }
  }
  const isDrawn = draws || rules.play !== undefined;
  const title = rules.describe(settings, round);

  const isKept = (key: string): boolean =>
    rules.brainKeys.includes(key) ||
    (rules.rateKeys.includes(key) && !isSet(key)) ||
    table.rows[key].restarts === true ||
    shapesSearch(task, key);
  const shared = Object.entries(settings).filter(([key]) => !isKept(key));
  const named = shared.filter(([key, value]) => value !== usual[key] || isSet(key));
  return { shared: Object.fromEntries(shared), round, title, isDrawn, set: Object.fromEntries(named) };
}

/** The settings under which an entrant races. */
export function settingsFor({ settings }: Entrant, { shared }: Conditions): Settings {
  return { ...settings, ...shared };
}
