/** A champion outside its run: what it does with an observation, and the episode in which it earns its score. */
import { asGraph } from '../neural/genome';
import { compile } from '../neural/network';
import { graphPolicy, type Policy } from '../neural/policy';
import { OPTIMIZERS } from '../optimizers/optimizers';
import { sum } from '../statistics';
import type { Turn } from '../turn';
import { turnFor } from './champion';
import { type Champion, individualName } from './individual';
import { isFresh } from './metric';
import type { Task, Trial } from './task';

export interface Standalone extends Policy {
  readonly task: string;
  /** The task's rules version. */
  readonly rules: number;
  /** The run's seed, the generation whose settings it plays under, and its own name in the run. */
  readonly origin: { readonly seed: number; readonly generation: number; readonly individual: string };
  /** Of its episode. It matters only in a task whose settings do not fix one. */
  readonly seed: number;
  /** What its rewards add up to, in `environment(task, settings)` after `reset({ seed })`. */
  readonly score: number;
  /** For a champion that was picked on validation cases: its mean score there, and their seeds. */
  readonly validation?: { readonly score: number; readonly seeds: readonly number[] };
  readonly settings: Readonly<Record<string, unknown>>;
}

const SEARCH_KEYS = ['optimizer', 'novelty', 'breedFrom', 'hidden'];

/** Whether a setting says how champions are found, and nothing of an episode. */
export function shapesSearch(task: Task, key: string): boolean {
  const optimizers = Object.values(OPTIMIZERS).flatMap(({ rows }) => Object.keys(rows));
  return [...SEARCH_KEYS, ...optimizers, ...(task.searchKeys ?? [])].includes(key);
}

/** Give it to `act`, with an observation. */
export function policyOf(task: Task, champion: Champion, turn: Turn): Policy {
  const { settings } = turnFor(champion, turn);
  if (task.policy) return task.policy(champion.genome, settings);
  const blueprint = task.blueprint(settings);
  const network = compile(asGraph(champion.genome, blueprint), blueprint);
  return graphPolicy(network, blueprint, (node) => task.nodeName(node, settings));
}

/**
 * Its episode is the one that the stage shows of the turn. With fresh cases and `validated`, it is the first of the
 * validation cases, which stand for the run's task.
 */
export function standaloneOf(task: Task, champion: Champion, given: Turn, validated: boolean): Standalone {
  const turn = turnFor(champion, given);
  const { genome } = champion;
  const tried = validated && isFresh(task.metric, turn.settings) ? task.tryOn?.('validation', genome, turn) : undefined;
  const settings = { ...turn.settings, ...task.episodeSettings?.(genome, turn, tried?.[0].seed) };
  const [trial]: (Trial & { readonly seed?: number })[] = tried ?? task.trials(genome, turn);
  return {
    task: task.lab,
    rules: task.rules,
    origin: { seed: turn.seed, generation: turn.generation, individual: individualName(champion.id) },
    seed: trial.seed ?? 0,
    score: trial.score,
    ...(tried && {
      validation: { score: sum(tried.map(({ score }) => score)) / tried.length, seeds: tried.map(({ seed }) => seed) },
    }),
    settings: Object.fromEntries(Object.entries(settings).filter(([key]) => !shapesSearch(task, key))),
    ...policyOf(task, champion, given),
  };
}
