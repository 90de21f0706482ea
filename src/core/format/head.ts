/** The head of a saved run. It needs no schema, so the page has it before its first screen. `saved.ts` has the rest. */
import { messageOf, quote } from '../input-error';

/** Goes up when the layout changes. Each older layout then gets a folder here with its migrations, and fixtures. */
export const FORMAT = 2;

export interface Saved {
  readonly format: number;
  readonly lab: string;
  readonly rules: number;
  /** The users' modules that the run needs. See `modules.ts`. */
  readonly modules?: unknown;
}

/** A run's fields lie at the top level, after the head. */
export function withHead<Run extends object>({ lab, rules }: Omit<Saved, 'format'>, run: Run): Saved & Run {
  return { format: FORMAT, lab, rules, ...run };
}

/**
 * Whether `checkSaved` refused a run because it belongs to `lab`. It reads the message, which is all of an error that
 * leaves a worker, so that a large file need not be parsed again on the main thread.
 */
export function isRunOf(lab: string, refusal: unknown): boolean {
  return messageOf(refusal).startsWith(`This is a run of the lab ${quote(lab)},`);
}

/** Whether it was refused because it belongs to any other lab. */
export function isRunOfAnother(refusal: unknown): boolean {
  return messageOf(refusal).startsWith('This is a run of the lab ');
}
