/** Who won: the further, or of two at the goal the sooner. */

import type { Ending } from '../../../core/platform/engine';
import type { World } from '../../../core/platform/world';
import { margin } from '../../../core/words';
import { lastFrame, type Track } from '../../../render/figures/track';
import { FRAMES_PER_SECOND } from '../../../store/playhead';
import { tilesCovered } from '../stage/signs';

export interface Outcome {
  readonly ending: Ending;
  readonly tiles: number;
  readonly seconds: number;
}

export function outcomeOf(world: World, track: Track, ending: Ending): Outcome {
  const furthest = Array.from(track.path).reduce((most, x, index) => (index % 2 === 0 ? Math.max(most, x) : most), 0);
  return { ending, tiles: tilesCovered(world, furthest, ending), seconds: lastFrame(track) / FRAMES_PER_SECOND };
}

export function verdictOf(you: Outcome, champion: Outcome): string {
  const isOnTime = you.ending === 'goal' && champion.ending === 'goal';
  const lead = isOnTime ? champion.seconds - you.seconds : you.tiles - champion.tiles;
  if (lead === 0) return 'A dead heat';
  const gap = isOnTime
    ? `${margin(you.seconds, champion.seconds, 2)} s`
    : `${margin(you.tiles, champion.tiles, 1)} tiles`;
  return `${lead > 0 ? 'You win' : 'The champion wins'} by ${gap}`;
}
