/** What `train` does for every lab: the limits, Ctrl-C, progress, `--out` and the summary. */
import type { Recipe } from '../core/recipe';
import { formatSaved, type Saved } from '../core/saved';
import { defaults, preset, type SettingsTable, withSettings } from '../core/settings';
import { writeWhole } from './files';
import { printJson, show } from './options';
import { Progress } from './progress';

export interface TrainOptions {
  readonly seed?: number;
  readonly generations?: number;
  readonly seconds?: number;
  readonly preset?: string;
  readonly set?: readonly [key: string, text: string][];
  readonly body?: string;
  readonly level?: string;
  readonly workers?: number;
  readonly resume?: string;
  readonly out?: string;
  readonly json?: boolean;
}

/** A run that is under way. */
export interface Course {
  /** For a lab that has an end. */
  readonly stepsLeft?: number;
  /** `line` is for `--json`, and `note` for the progress bar. */
  step(log: (text: string) => void): Promise<{ readonly line: object; readonly note: string }>;
  save(): Saved;
  summary(seconds: number): Record<string, unknown>;
}

export const USUAL_SEED = 1;
export const USUAL_GENERATIONS = 100;

export function freshRecipe(table: SettingsTable, options: TrainOptions): Recipe {
  const base = options.preset === undefined ? defaults(table) : preset(table, options.preset);
  return { seed: options.seed ?? USUAL_SEED, settings: withSettings(table, base, options.set ?? []), changes: [] };
}

export async function runCourse(course: Course, options: TrainOptions): Promise<void> {
  const open = options.seconds !== undefined || course.stepsLeft !== undefined;
  const steps = Math.min(options.generations ?? (open ? Infinity : USUAL_GENERATIONS), course.stepsLeft ?? Infinity);
  const progress = new Progress(!options.json);
  let interrupted = false;
  const interrupt = (): void => {
    if (!interrupted) progress.log('Stopping after this generation.');
    interrupted = true;
  };
  process.on('SIGINT', interrupt);

  const began = performance.now();
  let seconds = 0;
  try {
    if (steps === 0) progress.log('This run has nothing left to play.');
    for (let done = 1; done <= steps; done++) {
      const { line, note } = await course.step((text) => progress.log(text));
      seconds = (performance.now() - began) / 1000;
      if (options.json) printJson(line);
      const share = Math.max(done / steps, seconds / (options.seconds ?? Infinity));
      progress.update(share, note);
      // A step may never wait, and signals and output would not get their turn.
      await new Promise(setImmediate);
      if (interrupted || share >= 1) break;
    }
    if (options.out !== undefined) await writeWhole(options.out, formatSaved(course.save()));
  } finally {
    progress.stop();
    process.off('SIGINT', interrupt);
  }

  const summary = course.summary(seconds);
  if (options.json) return printJson({ summary: true, ...summary });
  for (const [key, value] of Object.entries(summary)) {
    const name = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    console.log(`${name.padEnd(14)}${show(value)}`);
  }
}
