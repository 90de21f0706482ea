/** The three learners. They share statuses and moves, and differ in how they choose and what they keep. */
import { pick, type Rng } from '../../../core/rng';
import { ACTIONS, type Action, type Award, pointsOf } from './move';
import type { StatusCode } from './status';

export const LEARNER_NAMES = { aria: 'Aria', random: 'Random moves', q: 'Q-learning' } as const;
export type LearnerName = keyof typeof LEARNER_NAMES;

/** Aria fills the two lists and Q-learning the values. A row is replaced and never changed, so copies can share rows. */
export interface Memory {
  readonly successes: Record<StatusCode, Action>;
  readonly failures: Record<StatusCode, readonly Action[]>;
  /** In the order of `ACTIONS`. */
  readonly values: Record<StatusCode, readonly number[]>;
}

export interface Choice {
  readonly action: Action;
  /** From the success list; among those that have not failed; among all three; or by the highest value. */
  readonly reason: 'success' | 'untried' | 'chance' | 'value';
  /** What had failed at this status before. */
  readonly failed: readonly Action[];
}

/** What a move came to. */
export interface Experience {
  readonly status: StatusCode;
  readonly action: Action;
  readonly awards: readonly Award[];
  /** 1 for the goal, -1 for a death, and else 0. */
  readonly reward: number;
  /** Null after the goal or a death. */
  readonly next: StatusCode | null;
}

interface Learner {
  choose(memory: Memory, status: StatusCode, rng: Rng): Choice;
  /** Changes `memory`. */
  learn(memory: Memory, experience: Experience): void;
}

export const NO_MEMORY: Memory = { successes: {}, failures: {}, values: {} };

export function copyMemory({ successes, failures, values }: Memory): Memory {
  return { successes: { ...successes }, failures: { ...failures }, values: { ...values } };
}

const aria: Learner = {
  choose({ successes, failures }, status, rng) {
    const failed = failures[status] ?? [];
    if (status in successes) return { action: successes[status], reason: 'success', failed };
    const untried = ACTIONS.filter((action) => !failed.includes(action));
    if (untried.length === 0) return { action: pick(rng, ACTIONS), reason: 'chance', failed };
    return { action: pick(rng, untried), reason: 'untried', failed };
  },
  learn({ successes, failures }, { status, action, awards }) {
    const failed = failures[status] ?? [];
    if (pointsOf(awards) > 0) successes[status] = action;
    else if (!failed.includes(action)) failures[status] = [...failed, action];
  },
};

const random: Learner = {
  choose: (_memory, _status, rng) => ({ action: pick(rng, ACTIONS), reason: 'chance', failed: [] }),
  learn() {},
};

// Watkins (1989). An untried action is worth as much as the goal, which drives it to explore.
const UNTRIED = [1, 1, 1];
const RATE = 0.8;
const DISCOUNT = 0.95;
const EXPLORATION = 0.01;

const q: Learner = {
  choose(memory, status, rng) {
    if (rng() < EXPLORATION) return random.choose(memory, status, rng);
    return { action: pick(rng, bestActions(memory.values[status] ?? UNTRIED)), reason: 'value', failed: [] };
  },
  learn({ values }, { status, action, reward, next }) {
    const row = values[status] ?? UNTRIED;
    const target = reward + (next === null ? 0 : DISCOUNT * Math.max(...(values[next] ?? UNTRIED)));
    values[status] = row.with(action - 1, row[action - 1] + RATE * (target - row[action - 1]));
  },
};

export const LEARNERS: Record<LearnerName, Learner> = { aria, random, q };

export function bestActions(values: readonly number[]): Action[] {
  const best = Math.max(...values);
  return ACTIONS.filter((action) => values[action - 1] === best);
}
