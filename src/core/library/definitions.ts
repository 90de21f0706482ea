/** What a person writes to bring a task or an optimiser, and the checks on it. This file's types are public. */
import { InputError, quote } from '../input-error';

/** A seeded number from 0 up to, but not including, 1. */
export type Random = () => number;

/** `CanvasRenderingContext2D`, in a project that has the DOM's types. */
export type DrawingContext = typeof globalThis extends { CanvasRenderingContext2D: { prototype: infer Context } }
  ? Context
  : unknown;

export type SettingValues = Readonly<Record<string, number | boolean | string>>;

export interface TaskDefinition<State = unknown> {
  /** Its name in run files, links and plans: letters, digits, `-` and `_`. */
  readonly name: string;
  /** Raise it whenever the same actions would give other scores. */
  readonly version: number;
  /** The names of what the network observes, and of its actions. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  /** An episode that is not `done` ends after this many steps. */
  readonly maxSteps: number;
  /** The score that counts as success. An episode's score is the sum of its rewards. */
  readonly solved?: number;
  /** The task's own defaults, as in `{ optimizer: 'neat' }`. */
  readonly settings?: SettingValues;
  /** Makes a new first state. */
  reset(random: Random): State;
  /** A number for each input. */
  observe(state: State): ArrayLike<number>;
  /** Each action is from -1 to 1. It may change `state` or return a new one. `random` goes on from `reset`. */
  step(state: State, actions: number[], random: Random): { state: State; reward: number; done?: boolean };
  /** Of the last state, a few numbers from 0 to 1 on how the episode went: for novelty and MAP-Elites. */
  behaviour?(state: State): ArrayLike<number>;
  /** For the page. The canvas is clear, and its size is in CSS pixels. */
  draw?(context: DrawingContext, state: State, width: number, height: number): void;
}

/** It searches over vectors. Its state is plain data: numbers, text, arrays, typed arrays and plain objects. */
export interface OptimizerDefinition<State = unknown> {
  /** Its value of the setting `optimizer`. */
  readonly name: string;
  /** Raise it whenever the same seed would give other genomes. */
  readonly version: number;
  /** Called again when either size changes. */
  init(sizes: { genes: number; population: number }, random: Random): State;
  /** `population` arrays of `genes` numbers. */
  ask(state: State, random: Random): readonly ArrayLike<number>[];
  /** Gives the next state. A higher score is better. */
  tell(state: State, genomes: number[][], scores: number[]): State;
}

export const MAX_INPUTS = 4096;
export const MAX_OUTPUTS = 256;
export const MAX_STEPS = 10_000_000;

/** From the global registry, so that one copy of the package knows what another defined. */
const KIND = Symbol.for('evolarium.definition');

/** What a field must be, and the test of that. */
type Rule = readonly [range: string, holds: (value: unknown) => boolean];

const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
const NAME: Rule = [
  'up to 40 letters, digits, - and _, starting with a letter',
  (value) => typeof value === 'string' && /^[a-z][\w-]{0,39}$/i.test(value),
];

const optional = ([range, holds]: Rule): Rule => [range, (value) => value === undefined || holds(value)];
const whole = (most: number): Rule => [
  `a whole number from 1 to ${most}`,
  (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= most,
];
const names = (most: number): Rule => [
  `a list of 1 to ${most} names`,
  (value) =>
    Array.isArray(value) &&
    value.length >= 1 &&
    value.length <= most &&
    Array.from(value).every((name) => typeof name === 'string' && name !== ''),
];

const HEAD = { name: NAME, version: whole(Number.MAX_SAFE_INTEGER) };

const TASK: Record<keyof TaskDefinition, Rule> = {
  ...HEAD,
  inputs: names(MAX_INPUTS),
  outputs: names(MAX_OUTPUTS),
  maxSteps: whole(MAX_STEPS),
  solved: optional(['a finite number', Number.isFinite]),
  settings: optional(['an object', (value) => typeof value === 'object' && value !== null && !Array.isArray(value)]),
  reset: FUNCTION,
  observe: FUNCTION,
  step: FUNCTION,
  behaviour: optional(FUNCTION),
  draw: optional(FUNCTION),
};

const OPTIMIZER: Record<keyof OptimizerDefinition, Rule> = { ...HEAD, init: FUNCTION, ask: FUNCTION, tell: FUNCTION };

/** Checks a task. Make the result a module's default export, or pass it to `train`. */
export function defineTask<State>(definition: TaskDefinition<State>): TaskDefinition<State> {
  return defined('defineTask', TASK, definition);
}

/** Checks an optimiser. Make the result a module's default export, or pass it to `train`. */
export function defineOptimizer<State>(definition: OptimizerDefinition<State>): OptimizerDefinition<State> {
  return defined('defineOptimizer', OPTIMIZER, definition);
}

export function isTaskDefinition(value: unknown): value is TaskDefinition {
  return Object(value)[KIND] === 'defineTask';
}

export function isOptimizerDefinition(value: unknown): value is OptimizerDefinition {
  return Object(value)[KIND] === 'defineOptimizer';
}

/** A value that a person's code gave, in a few words that follow "not" or "returned". */
export function shown(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Promise) return 'a promise';
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
}

function defined<D extends object>(maker: string, rules: Record<string, Rule>, definition: D): D {
  if (typeof definition !== 'object' || definition === null) {
    throw new InputError(`${maker} takes an object, not ${shown(definition)}.`);
  }
  const stray = Object.keys(definition).find((key) => !Object.hasOwn(rules, key));
  if (stray !== undefined) {
    throw new InputError(`${maker} has no field ${quote(stray)}. The fields are: ${Object.keys(rules).join(', ')}.`);
  }
  for (const [key, [range, holds]] of Object.entries(rules)) {
    const value = definition[key as keyof D];
    if (!holds(value)) throw new InputError(`${maker}: ${key} must be ${range}, not ${shown(value)}.`);
  }
  return { ...definition, [KIND]: maker };
}
