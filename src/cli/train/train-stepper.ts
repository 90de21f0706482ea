/** `train` for a lab with no population to score. */

import { InputError } from '../../core/input-error';
import type { Lab } from '../../core/lab/lab';
import type { Stepper } from '../../core/lab/stepper';
import { parseSetting, withSettings } from '../../core/settings';
import { readSaved } from '../files/run-file';
import { drive, freshRecipe, type Reporter, type TrainOptions } from './driver';

export async function trainStepper(
  labs: readonly Lab[],
  stepper: Stepper,
  options: TrainOptions,
  reporter: Reporter,
): Promise<void> {
  const { lab, table } = stepper;
  if (options.untilSolved && !stepper.isSolved) {
    throw new InputError(
      `--until-solved has no meaning for ${lab}, which goes on without end. Give --generations or --seconds.`,
    );
  }
  let run =
    options.resume === undefined
      ? stepper.start(freshRecipe(table, options))
      : await resumedRun(labs, stepper, options.resume, options);
  await drive(
    {
      stepsLeft: stepper.stepsLeft?.(run),
      success: stepper.measure.success,
      isSolved: () => stepper.isSolved?.(run) ?? false,
      async step(log) {
        const step = stepper.step(run);
        run = step.run;
        if (!options.json) log(step.text);
        return { line: step.line, note: '' };
      },
      isEmpty: () => false,
      save: () => stepper.save(run),
      summary: () => ({ lab, ...stepper.summary(run) }),
    },
    options,
    reporter,
  );
}

async function resumedRun(
  labs: readonly Lab[],
  stepper: Stepper,
  path: string,
  { set = [] }: TrainOptions,
): Promise<unknown> {
  // A link may take long to follow.
  for (const [key, text] of set) parseSetting(stepper.table, key, text);
  const run = await readSaved(labs, path, stepper.restore, { lab: stepper.lab });
  const before = stepper.settingsOf(run);
  const settings = withSettings(stepper.table, before, set);
  const changed = Object.keys(settings).filter((key) => settings[key] !== before[key]);
  const fixed = changed.find((key) => !stepper.change || stepper.table.rows[key].restarts);
  if (fixed) throw new InputError(`${fixed} cannot change in mid-run. Start a new run with it.`);
  return changed.length > 0 ? stepper.change?.(run, settings) : run;
}
