/** Stepping a task by hand, after Gymnasium's `Env` (Towers et al. 2024). This file's types are public. */
import { InputError } from '../input-error';
import { MAX_SEED } from '../recipe';
import { parseWhole } from '../settings';
import type { Channel, Rollout, Simulation, Standing } from '../simulation';
import { shown } from './definitions';

export interface StepResult {
  readonly observation: number[];
  readonly reward: number;
  /** The episode came to an end of its own: a goal, a death or a fall. */
  readonly terminated: boolean;
  /** Time or patience ran out. */
  readonly truncated: boolean;
  readonly info: Standing;
}

export interface Environment {
  readonly observations: readonly Channel[];
  readonly actions: readonly Channel[];
  reset(options?: { readonly seed?: number }): { observation: number[]; info: Standing };
  /** One decision. `true` and `false` stand for 1 and 0. */
  step(actions: ArrayLike<number | boolean>): StepResult;
}

export function environmentOf(simulation: Simulation): Environment {
  let rollout: Rollout | null = null;
  /** The rewards so far, added in order as a caller adds them, so that rounding does not build up. */
  let paid = 0;
  return {
    observations: simulation.observations,
    actions: simulation.actions,
    reset(options = {}) {
      const seed = seedOf(options);
      rollout = simulation.begin(seed);
      paid = 0;
      return { observation: rollout.observe(), info: rollout.standing() };
    },
    step(given) {
      if (!rollout) throw new InputError('Call reset before the first step.');
      const { ending } = rollout.standing();
      if (ending !== null) throw new InputError(`The episode has ended (${ending}). Call reset to start another.`);
      rollout.step(actionsOf(simulation.actions, given));
      const info = rollout.standing();
      const reward = rollout.reward?.() ?? info.score - paid;
      paid += reward;
      const truncated = info.ending === 'timeout';
      return {
        observation: rollout.observe(),
        reward,
        terminated: info.ending !== null && !truncated,
        truncated,
        info,
      };
    },
  };
}

function seedOf(options: { readonly seed?: number }): number | undefined {
  if (shown(options) !== 'an object' || Object.keys(options).some((key) => key !== 'seed')) {
    throw new InputError('reset takes nothing, or a seed, as in reset({ seed: 7 }).');
  }
  return options.seed === undefined ? undefined : parseWhole('seed', String(options.seed), 0, MAX_SEED);
}

function actionsOf(channels: readonly Channel[], given: ArrayLike<number | boolean>): number[] {
  if (typeof given !== 'object' || given?.length !== channels.length) {
    const names = channels.map(({ name }) => name).join(', ');
    const got = shown(ArrayBuffer.isView(given) ? Array.from(given) : given);
    throw new InputError(`step takes a list of ${channels.length} (${names}), not ${got}.`);
  }
  return channels.map(({ name, min, max }, index) => {
    const action = given[index];
    if (typeof action === 'boolean' || (typeof action === 'number' && action >= min && action <= max)) return +action;
    throw new InputError(`The action ${shown(name)} must be a number from ${min} to ${max}, not ${shown(action)}.`);
  });
}
