/** One episode of a defined task, with every result of the person's functions checked. */
import { type Rng, stream } from '../rng';
import type { Brain } from './brain';
import { shown, type TaskDefinition } from './definitions';
import { BadResult, checkNumbers, fault, type Moment } from './faults';

/** Sums and squares of such rewards stay finite. */
const MAX_REWARD = 1e100;

/** It changes as it is stepped, as the person's state may. */
export class TaskEpisode {
  state: unknown;
  steps = 0;
  score = 0;
  /** Whether `step` said so. An episode also ends at `maxSteps`. */
  done = false;
  private readonly definition: TaskDefinition;
  private readonly seed: number;
  private readonly moment: Moment;
  private readonly random: Rng;

  /** `seed` is the episode's own. */
  constructor(definition: TaskDefinition, seed: number, moment: Moment) {
    this.definition = definition;
    this.seed = seed;
    this.moment = moment;
    this.random = stream(seed);
    try {
      const state = definition.reset(this.random);
      if (state === undefined || state instanceof Promise) throw new BadResult(`returned ${shown(state)}, not a state`);
      this.state = state;
    } catch (error) {
      throw this.fault('reset', error);
    }
  }

  get ended(): boolean {
    return this.done || this.steps === this.definition.maxSteps;
  }

  /** Writes the observation at the start of `into`. */
  observe(into: Float64Array): void {
    const { inputs } = this.definition;
    try {
      const seen = this.definition.observe(this.state);
      let sound = seen?.length === inputs.length;
      for (let input = 0; sound && input < inputs.length; input++) {
        const value = seen[input];
        sound = Number.isFinite(value);
        if (sound) into[input] = value;
      }
      if (!sound) checkObservation(seen, inputs);
    } catch (error) {
      throw this.fault('observe', error);
    }
  }

  /** The brain's actions in the present state. The array is new, so a state may keep it. */
  decide(brain: Brain): number[] {
    const { values } = brain;
    this.observe(values);
    brain.think();
    const count = this.definition.outputs.length;
    const first = values.length - count;
    // A literal is several times cheaper than an array that is filled.
    if (count === 1) return [values[first]];
    if (count === 2) return [values[first], values[first + 1]];
    const actions: number[] = [];
    for (let output = first; output < values.length; output++) actions.push(values[output]);
    return actions;
  }

  /** Gives the reward. */
  step(actions: number[]): number {
    try {
      const result = this.definition.step(this.state, actions, this.random);
      if (result === undefined || result === null) throw badStep(result);
      const { state, reward, done } = result;
      if (state === undefined) throw badStep(result);
      if (typeof reward !== 'number' || !(Math.abs(reward) <= MAX_REWARD)) throw badReward(reward);
      this.score += reward;
      this.state = state;
      this.done = Boolean(done);
      this.steps++;
      return reward;
    } catch (error) {
      throw this.fault('step', error);
    }
  }

  /** For a task that has a `behaviour`, of `axes` numbers. */
  behaviour(axes: number): ArrayLike<number> {
    try {
      const values = this.definition.behaviour?.(this.state);
      checkNumbers(values, axes, (axis) => `number ${axis + 1}`);
      return values as ArrayLike<number>;
    } catch (error) {
      throw this.fault('behaviour', error);
    }
  }

  /** The error to show for what one of the task's functions threw at this point. */
  fault(called: string, error: unknown): Error {
    return fault(this.definition.name, called, this.moment, error, [`episode ${this.seed}`, `step ${this.steps}`]);
  }
}

// The messages are made apart, which keeps the methods small enough for an engine to inline, and free of closures.
function checkObservation(seen: unknown, inputs: readonly string[]): void {
  checkNumbers(seen, inputs.length, (input) => shown(inputs[input]));
}

function badStep(result: unknown): BadResult {
  const given = shown(result) === 'an object' ? 'no state' : shown(result);
  return new BadResult(`returned ${given}, where { state, reward, done } is expected`);
}

function badReward(reward: unknown): BadResult {
  const limit = Number.isFinite(reward) ? `, which is beyond ±${MAX_REWARD}` : '';
  return new BadResult(`returned ${shown(reward)} for the reward${limit}`);
}

/** Plays to the end. */
export function play(definition: TaskDefinition, brain: Brain, seed: number, moment: Moment): TaskEpisode {
  const episode = new TaskEpisode(definition, seed, moment);
  while (!episode.ended) episode.step(episode.decide(brain));
  return episode;
}
