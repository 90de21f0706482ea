/** The links of a lab that evolves a population: which one opens what is on show, and what a link puts on the stage. */
import { InputError } from '../core/input-error';
import type { ShippedRun } from '../core/lab/shipped';
import { type Recipe, sharePast } from '../core/recipe';
import type { LabTypes } from '../core/training/lab-types';
import { formatChanges, formatLink, type Link, parseLink, SHIPPED_KEY } from '../persistence/link';
import type { Shared } from '../persistence/persistable';
import type { Training } from './training';

type Replay<L extends LabTypes> = (training: Training<L>, generation: number) => Promise<void>;

/** A key of a lab's own that names a replay, such as a cell of the grid. See `Cast.link`. */
export interface ReplayKey<L extends LabTypes> {
  readonly key: string;
  /** Throws an `InputError` that says what is wrong with the value. */
  read(value: string): Replay<L>;
}

export interface TrainingLink<L extends LabTypes> extends Link<L['settings']> {
  /** What it shows of its generation in place of the showcase. */
  readonly replay: Replay<L> | null;
}

export function readLink<L extends LabTypes>(
  { rules }: Training<L>,
  query: string,
  keys: readonly ReplayKey<L>[] = [],
): TrainingLink<L> {
  const params = new URLSearchParams(query);
  const [own, other] = keys.filter(({ key }) => params.has(key));
  if (other) throw new InputError(`A link can have ${own.key} or ${other.key}, but not both.`);
  if (!own) return { ...parseLink(rules, query), replay: null };
  if (!params.has('gen')) throw new InputError(`A link with ${own.key} needs gen, the generation to take it from.`);
  const replay = own.read(params.get(own.key) ?? '');
  params.delete(own.key);
  return { ...parseLink(rules, params.toString()), replay };
}

/** Plays the replay once the run that has just been opened has its generation, unless the person goes elsewhere first. */
export function replayOnArrival<L extends LabTypes>(
  training: Training<L>,
  generation: number,
  replay: Replay<L>,
): void {
  const { serial } = training.store.getState();
  const look = (): void => {
    const now = training.store.getState();
    if (now.serial === serial && now.target !== null) return;
    stop();
    if (now.serial === serial && now.generations > generation) void replay(training, generation);
  };
  const stop = training.store.subscribe((now) => (now.generations > 0 || now.serial !== serial) && look());
  if (training.store.getState().generations > 0) look();
}

/** The replay on the stage if a link can hold it, or else the latest generation. In turbo the stage lags far behind that. */
export function shareTraining<L extends LabTypes>(training: Training<L>, shipped: readonly ShippedRun[]): Shared {
  const { recipe, visit, target, generations } = training.store.getState();
  const at = (generation: number, query = '', remark = ''): Shared => ({
    link: linkTo(training, shipped, recipe, generation, Math.max(generations, generation + 1)) + query,
    opensAt: `generation ${generation}${remark}`,
  });
  const latest = target || Math.max(generations - 1, 0);
  if (!visit) return at(latest);
  const { generation, link, champion, settings, off, rivals } = visit.cast;
  if (link) return at(link.generation, `&${link.query}`, `, on ${link.name}`);
  if (champion || settings || off?.length || rivals?.length) return at(latest, '', ', without the replay on the stage');
  return at(generation);
}

/** A run that has gone the whole way of one that ships is fetched that far, which saves the reader from recomputing it. */
function linkTo<L extends LabTypes>(
  { rules }: Training<L>,
  runs: readonly ShippedRun[],
  recipe: Recipe<L['settings']>,
  generation: number,
  reached: number,
): string {
  const shipped = runs.find(
    ({ query, generations }) =>
      reached >= generations && sharePast(parseLink(rules, query).recipe, recipe, generations),
  );
  if (!shipped) return formatLink(rules, recipe, generation);
  const parts = [
    `${SHIPPED_KEY}=${shipped.name}`,
    ...formatChanges(recipe),
    `gen=${generation}`,
    `rules=${rules.rules}`,
  ];
  return `#/${rules.lab}?${parts.join('&')}`;
}
