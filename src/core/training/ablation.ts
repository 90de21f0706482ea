/** What each part of a brain is worth: the score lost when it alone is removed. */
import type { Evolution, LabTypes, Part, Turn } from './evolution';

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
  evolution: Evolution<L>,
  champion: L['champion'],
  turn: Turn<L['settings']>,
  between?: (share: number) => Promise<void>,
): Promise<Ablation> {
  const whole = evolution.without(champion, [], turn).score;
  const parts: Worth[] = [];
  const all = evolution.parts(champion, turn);
  for (const part of all) {
    const { score } = evolution.without(champion, [part.key], turn);
    parts.push({ ...part, score, loss: whole - score });
    await between?.(parts.length / all.length);
  }
  return { score: whole, parts: parts.sort((a, b) => b.loss - a.loss) };
}
