/** What each part of a brain is worth: the score lost when it alone is removed. */

import type { Turn } from '../turn';
import type { Part } from './champion';
import { partsOf, without } from './champion';
import type { Champion } from './individual';
import type { LabTypes } from './lab-types';
import type { Task } from './task';

export interface Worth extends Part {
  /** Without the part. */
  readonly score: number;
  /** Below 0 if the champion does better without it. */
  readonly loss: number;
}

export interface Ablation {
  /** With every part. */
  readonly score: number;
  /** The most valuable first. */
  readonly parts: readonly Worth[];
}

/** `between` is awaited after each trial, with the share that is done. */
export async function ablate<L extends LabTypes>(
  task: Task<L>,
  champion: Champion,
  turn: Turn<L['settings']>,
  between?: (share: number) => Promise<void>,
): Promise<Ablation> {
  const whole = without(task, champion, [], turn).score;
  const parts: Worth[] = [];
  const all = partsOf(task, champion, turn);
  for (const part of all) {
    const { score } = without(task, champion, [part.key], turn);
    parts.push({ ...part, score, loss: whole - score });
    await between?.(parts.length / all.length);
  }
  return { score: whole, parts: parts.sort((a, b) => b.loss - a.loss) };
}
