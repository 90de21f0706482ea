/** A share link, as people pass it on, and the run that it stands for. */

import { BARE_NAME } from '../core/format/entry';
import { InputError } from '../core/input-error';
import type { ShippedRun } from '../core/lab/shipped';
import { settingsAt, sharePast } from '../core/recipe';
import { type LabRules, parseWhole } from '../core/settings';
import { GRID_CELLS } from '../core/training/behaviour';
import { newRun, type Run } from '../core/training/run';
import type { Task } from '../core/training/task';
import { checkLinkLength, parseLink, parseRoute, type Route, SHIPPED_KEY, spellOutShipped } from './link';
import type { ListedLink } from './link-list';
import { runName } from './run-names';

/** These pick what the stage replays, and are no part of the run. The first two name a cell of the grid. */
const CELL_KEYS = ['gait', 'cell'];
const REPLAY_KEYS = [...CELL_KEYS, 'tour'];

/** Null unless the text looks like a link. It may come wrapped, quoted or escaped, as mail, chats and shells leave it. */
export function routeIn(text: string): Route | null {
  const hash = /(?:^\W*#|#\/|:\/\/[^#]*#).*/s.exec(text)?.[0].replace(/^[^#]*/, '');
  if (hash === undefined) {
    if (!/^\W*https?:\/\//i.test(text)) return null;
    throw new InputError('This address has no #, so it names no run. Nothing is fetched: give a share link or a file.');
  }
  checkLinkLength(hash);
  const bare = hash
    .replace(/\s*[\r\n]\s*|\\/g, '')
    .replaceAll('&amp;', '&')
    // Only a drawing's name can end in such marks by itself.
    .replace(/(=[\w.-]*\w)[\s.,;!)>\]"'`”’]+$/, '$1')
    .replace(/[\s>"`”]+$/, '');
  return parseRoute(bare);
}

/** The cell of the grid whose holder a link puts on the stage, if any. */
export function cellIn({ query }: Route): number | null {
  const params = new URLSearchParams(query);
  const key = CELL_KEYS.find((each) => params.has(each));
  return key ? parseWhole(key, params.get(key) ?? '', 0, GRID_CELLS - 1) : null;
}

/** A link that a list names only by its seed gets the name that its run has on the page. A bad one stays as it is. */
export function nameByRun(rules: LabRules, { name, link }: ListedLink): string {
  try {
    const route = BARE_NAME.test(name) ? routeIn(link) : null;
    if (route?.lab !== rules.lab) return name;
    const { recipe, generation } = parseLink(rules, withoutReplay(route.query).toString());
    return name === `Seed ${recipe.seed}` ? runName(rules, settingsAt(recipe, generation), recipe.seed) : name;
  } catch {
    return name;
  }
}

function withoutReplay(query: string): URLSearchParams {
  const params = new URLSearchParams(query);
  for (const key of REPLAY_KEYS) params.delete(key);
  return params;
}

export function checkNamesRun(query: string): void {
  const params = new URLSearchParams(query);
  if (!params.has(SHIPPED_KEY) && !params.has('seed')) {
    throw new InputError('It has no seed, so it names no one run. Share, on the page, gives a link that has one.');
  }
}

/** The link's run is `from`, trained until it has `generations`. `readShipped` gives a run that ships. */
export async function planLink(
  task: Task,
  shipped: readonly ShippedRun[],
  query: string,
  readShipped: (name: string) => Promise<Run>,
): Promise<{ from: Run; generations: number }> {
  checkNamesRun(query);
  const start = new URLSearchParams(query).has(SHIPPED_KEY) ? spellOutShipped(shipped, query) : null;
  const params = withoutReplay(start?.query ?? query);
  const { recipe, generation } = parseLink(task, params.toString());
  if (!start) return { from: newRun(recipe), generations: generation + 1 };
  const run = await readShipped(start.run.name);
  if (!sharePast(recipe, run.recipe, run.generations)) {
    throw new InputError(`This run is trained already, so a change must be at generation ${run.generations} or later.`);
  }
  const generations = params.has('gen') ? generation + 1 : run.generations;
  return { from: generations < run.generations ? newRun(recipe) : { ...run, recipe }, generations };
}
