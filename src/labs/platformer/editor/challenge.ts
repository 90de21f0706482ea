/** What the editor and the worker that evolves a level say to each other. */
import type { Layout } from '../../../core/platform/level';
import type { Champion } from '../../../core/training/individual';
import { counted } from '../../../core/words';
import type { Challenge } from '../model/levels/evolving/challenge';
import type { PlatformerSettings } from '../model/settings';
import type { PlatformerScene } from '../model/types';

export interface ChallengeQuestion {
  readonly layout: Layout;
  readonly agent: Champion;
  readonly settings: PlatformerSettings;
  readonly seed: number;
}

export interface Found extends Challenge {
  /** The champion's failure. */
  readonly scene: PlatformerScene;
}

export function isNew({ edits, seed }: Challenge): boolean {
  return edits > 0 || seed !== null;
}

export function describeChallenge(found: Challenge): string {
  const { edits, seed, tries } = found;
  if (!isNew(found)) return 'Your level beats the champion as it is, so nothing was changed.';
  const base = seed === null ? 'your level' : `generated level ${seed}`;
  const made = edits === 0 ? `This is ${base}` : `This is ${base} with ${edits} ${edits === 1 ? 'edit' : 'edits'}`;
  const why = seed === null ? '' : 'Yours is too short, or the solver found no quick way through it. ';
  return `${why}${made}, found in ${counted(tries, 'try')}. The solver can finish it.`;
}
