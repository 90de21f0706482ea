/** What a report shows, in words. */
import { progressOf } from '../../../../core/formula/progress';
import { birthOf } from '../../../../core/training/individual';
import type { Trial } from '../../../../core/training/task';
import { percent, plural } from '../../../../core/words';
import type { Report, Verdict } from '../../../../ui/unseen/test';
import type { PlatformerTypes } from '../../model/types';
import { goalOf } from '../goal';

/** The shares of the test levels from which a champion counts as having learned, and as having learned something. */
const MOST = 0.9;
const MANY = 0.5;

export function finishesIn(trials: readonly Trial[]): number {
  return trials.filter(({ finished }) => finished).length;
}

export function verdictOf({ agent, settings, trials, since }: Report<PlatformerTypes>): Verdict {
  const share = finishesIn(trials) / trials.length;
  const unseen = `${finishesIn(trials)} of ${plural(trials.length, 'level')} that it has never seen (${percent(share, 1)})`;
  const fresh = settings.levelsPerGeneration > 0;
  if (!fresh && progressOf(agent) >= goalOf(settings) && birthOf(agent.id).generation <= since) {
    const how =
      since === 0 ? 'is a random founder, and crosses this level by luck' : 'crossed this level without training on it';
    if (share < MANY) return { headline: 'Too early to tell.', detail: `The champion ${how}. It finishes ${unseen}.` };
  }
  if (share >= MOST) return { headline: 'It learned.', detail: `The champion finishes ${unseen}.` };
  if (fresh) {
    const headline = share >= MANY ? 'It is learning.' : 'It has much to learn.';
    return { headline, detail: `With new levels each generation it cannot memorise. It finishes ${unseen}.` };
  }
  if (share >= MANY) {
    return { headline: 'It learned more than one level.', detail: `The champion finishes ${unseen}.` };
  }
  return progressOf(agent) >= goalOf(settings)
    ? { headline: 'It memorised.', detail: `The champion crosses the level that it trained on, but only ${unseen}.` }
    : { headline: 'Too early to tell.', detail: `It cannot cross its own level yet, and finishes ${unseen}.` };
}
