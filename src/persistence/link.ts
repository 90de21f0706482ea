/** Links: `#/platformer?seed=7&population=50&at=12:mutationRate:0.2&gen=40&rules=1`. */
import { InputError, PASS_MODULE, quote } from '../core/input-error';
import type { ShippedRun } from '../core/lab/shipped';
import { OPTIMIZERS } from '../core/optimizers/optimizers';
import { type Change, MAX_GENERATION, MAX_SEED, type Recipe, withChanges } from '../core/recipe';
import type { LabRules } from '../core/settings';
import { defaults, parseSetting, parseWhole, preset, type Settings, withSettings } from '../core/settings';
import { withoutView } from './view';

export interface Route {
  /** Empty for an address with no link. */
  readonly lab: string;
  /** Without the keys of its `View`. */
  readonly query: string;
}

export interface Link<S extends Settings> {
  readonly recipe: Recipe<S>;
  /** The generation to open at. */
  readonly generation: number;
}

/** Characters. The most changes that a run can hold take about a quarter of it. */
export const MAX_LINK_LENGTH = 200_000;

/** Names a guided experiment to show. It is no part of the run. */
export const EXPERIMENT_KEY = 'experiment';

/** Names a run that ships, to start from. */
export const SHIPPED_KEY = 'run';

/** `name:version` of an optimiser from a module. */
const USES_KEY = 'uses';

const OWN_KEYS = new Set(['seed', 'preset', 'at', 'gen', 'rules', USES_KEY, EXPERIMENT_KEY]);

/** Those that leave a shipped run's own recipe as it is. */
const FURTHER_KEYS = ['at', 'gen', 'gait', 'cell', 'tour', 'rules', USES_KEY];

export function parseRoute(hash: string): Route {
  const [, lab, query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? ['', ''];
  return { lab, query: withoutView(query) };
}

export function checkLinkLength({ length }: string): void {
  if (length > MAX_LINK_LENGTH) {
    throw new InputError(
      `A link can be at most ${MAX_LINK_LENGTH} characters long, not ${length}. Send a run file instead.`,
    );
  }
}

/** A short seed, easy to read out. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

/** Throws an `InputError` that names what is wrong. A link with no seed gets a random one. */
export function parseLink<S extends Settings>({ lab, rules, table, module }: LabRules<S>, query: string): Link<S> {
  const params = new URLSearchParams(query);
  const whole = (key: string, max: number): number | null => {
    const text = params.get(key);
    return text === null ? null : parseWhole(key, text, 0, max);
  };

  const linkRules = whole('rules', MAX_SEED) ?? rules;
  if (module) checkVersion('task', lab, linkRules, rules);
  for (const text of params.getAll(USES_KEY)) {
    const [name, version = ''] = text.split(':');
    const wanted = parseWhole(`The version in ${USES_KEY}`, version, 1, Number.MAX_SAFE_INTEGER);
    checkVersion('optimiser', name, wanted, OPTIMIZERS[name]?.version);
  }
  if (linkRules !== rules) {
    throw new InputError(
      `This link was made under rules version ${linkRules}, and this Evolarium runs version ${rules}.`,
    );
  }

  const presetName = params.get('preset');
  const base = presetName === null ? defaults(table) : preset(table, presetName);
  const settings = withSettings(
    table,
    base,
    [...params].filter(([key]) => !OWN_KEYS.has(key)),
  );
  const changes = params.getAll('at').map((text): Change => {
    const parts = /^([^:]*):([^:]*):(.*)$/s.exec(text);
    if (!parts)
      throw new InputError(`at must be generation:setting:value, as in 12:population:50, not ${quote(text)}.`);
    const generation = parseWhole('The generation in at', parts[1], 1, MAX_GENERATION);
    return { generation, key: parts[2], value: parseSetting(table, parts[2], parts[3]) };
  });
  const seed = whole('seed', MAX_SEED) ?? randomSeed();
  return {
    recipe: withChanges(table, { seed, settings, changes: [] }, changes),
    generation: whole('gen', MAX_GENERATION) ?? 0,
  };
}

/** The run that a link with `SHIPPED_KEY` names, and the same link with that run's recipe in place of its name. */
export function spellOutShipped(runs: readonly ShippedRun[], query: string): { run: ShippedRun; query: string } {
  const params = new URLSearchParams(query);
  const name = params.get(SHIPPED_KEY) ?? '';
  params.delete(SHIPPED_KEY);
  const other = [...params.keys()].find((key) => !FURTHER_KEYS.includes(key));
  if (other !== undefined) {
    throw new InputError(
      `A link with ${SHIPPED_KEY} takes only ${FURTHER_KEYS.join(', ')} beside it, and has ${quote(other)}.`,
    );
  }
  const run = runs.find((each) => each.name === name);
  if (run) return { run, query: `${run.query}&${params}` };
  const names = runs.map((each) => each.name).join(', ') || 'none';
  throw new InputError(`No run named ${quote(name)} ships with this lab. It has: ${names}.`);
}

function checkVersion(kind: string, name: string, wanted: number, found: number | undefined): void {
  if (wanted === found) return;
  const change = found ? `and the module given is version ${found}. Find it as it was, and` : 'so';
  throw new InputError(`This link needs version ${wanted} of the ${kind} ${quote(name)}, ${change} ${PASS_MODULE}`);
}

/** The part of an address from `#` on. Settings at their default are left out. */
export function formatLink<S extends Settings>(
  { lab, rules, table }: LabRules<S>,
  recipe: Recipe<S>,
  generation?: number,
): string {
  const usual = defaults(table);
  const parts = [
    `seed=${recipe.seed}`,
    ...Object.entries(recipe.settings)
      .filter(([key, value]) => value !== usual[key])
      .map(([key, value]) => `${key}=${encodeURIComponent(value)}`),
    ...formatChanges(recipe),
    ...(generation === undefined ? [] : [`gen=${generation}`]),
    `rules=${rules}`,
  ];
  return `#/${lab}?${parts.join('&')}`;
}

/** With the version of each optimiser in the recipe that comes from a module. */
export function formatChanges({ settings, changes }: Recipe): string[] {
  const optimizers = [settings.optimizer, ...changes.flatMap(({ key, value }) => (key === 'optimizer' ? value : []))];
  return [
    ...changes.map(({ generation, key, value }) => `at=${generation}:${key}:${encodeURIComponent(value)}`),
    ...[...new Set(optimizers.map(String))].flatMap((name) => {
      const version = OPTIMIZERS[name]?.version;
      return version ? `${USES_KEY}=${name}:${version}` : [];
    }),
  ];
}
