import { defaults, type Settings } from '../../src/core/settings';
import { advanceRun, type Step } from '../../src/core/training/loop';
import type { Pool } from '../../src/core/training/pool';
import { newRun, type Run } from '../../src/core/training/run';
import type { PlatformerTypes } from '../../src/labs/platformer/model/types';
import { platformer } from '../../src/labs/platformer/task';

export const CLASSIC = defaults(platformer.table);

export function classicRun(seed: number, changes: Settings = {}): Run<PlatformerTypes> {
  return newRun({ seed, settings: { ...CLASSIC, ...changes }, changes: [] });
}

/** Trains as the command does. Returns the run, and the frames that were simulated. */
export async function train(
  pool: Pool,
  from: Run<PlatformerTypes>,
  generations: number,
  onStep?: (step: Step<PlatformerTypes>) => void,
): Promise<{ run: Run<PlatformerTypes>; frames: number }> {
  let run = from;
  let frames = 0;
  for (let done = 0; done < generations; done++) {
    const step = await advanceRun(platformer, pool, run);
    onStep?.(step);
    run = step.run;
    frames += step.frames;
  }
  return { run, frames };
}
