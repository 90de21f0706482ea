/** A success is never unlearned, so a badly placed checkpoint can hold her for ever. */
import type { Attempt, Move } from './attempt';
import type { Action } from './move';
import type { StatusCode } from './status';

export interface Trap {
  /** The row of the success list that holds her. */
  readonly status: StatusCode;
  readonly action: Action;
  /** It walks her into a wall, leads her in a circle, kills her, or is the last of a way that takes too long. */
  readonly kind: 'wall' | 'circle' | 'fatal' | 'slow';
  /** The attempt left nothing to chance, so every later one is the same. Otherwise luck may yet take her past. */
  readonly certain: boolean;
}

/** Null unless it was her success list that made the attempt fail. */
export function findTrap({ moves: all, path, ending }: Attempt): Trap | null {
  // A guess that the timer cuts short is never learned, so it must not hide the successes that led to it.
  const moves = all.filter(({ counts, reason }) => counts || reason === 'success');
  const known = moves.slice(moves.findLastIndex((move) => move.reason !== 'success') + 1);
  const last = known.at(-1);
  if (ending === 'goal' || !last) return null;
  const certain = known.length === all.length;
  const trap = ({ status, action }: Move, kind: Trap['kind']): Trap => ({ status, action, kind, certain });
  // Where an enemy stands depends on the moment, so after any random move that death is bad luck.
  if (ending === 'enemy' && !certain) return null;
  if (ending !== 'timeout') return trap(last, 'fatal');

  const before = known.findLastIndex(
    (move) => move !== last && move.status === last.status && path[2 * move.from] === path[2 * last.from],
  );
  if (before < 0) return known.length === moves.length ? trap(last, 'slow') : null;
  const loop = known.slice(before, -1);
  // Whichever move the timer happened to stop, the same row is named.
  const first = loop.reduce((a, b) => (b.status > a.status ? b : a));
  return trap(first, loop.length === 1 && first.awards.some(({ cause }) => cause === 'wall') ? 'wall' : 'circle');
}
