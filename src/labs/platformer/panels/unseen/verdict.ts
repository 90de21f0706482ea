/** What a report shows, in words. */
import { goalOf } from '../goal';
import { type Report, shareOf } from './exam';

interface Verdict {
  readonly headline: string;
  readonly detail: string;
}

/** The shares of the test levels from which a champion counts as having learned, and as having learned something. */
const MOST = 0.9;
const MANY = 0.5;

export function verdictOf(report: Report): Verdict {
  const { agent, settings, total, failed } = report;
  const share = shareOf(report);
  const unseen = `${total - failed.length} of ${total} levels that it has never seen (${(100 * share).toFixed(1)}%)`;
  if (share >= MOST) return { headline: 'It learned.', detail: `The champion finishes ${unseen}.` };
  if (settings.levelsPerGeneration > 0) {
    const headline = share >= MANY ? 'It is learning.' : 'It has much to learn.';
    return { headline, detail: `With new levels each generation it cannot memorise. It finishes ${unseen}.` };
  }
  if (share >= MANY) {
    return { headline: 'It learned more than one level.', detail: `The champion finishes ${unseen}.` };
  }
  return agent.score >= goalOf(settings)
    ? { headline: 'It memorised.', detail: `The champion crosses the level that it trained on, but only ${unseen}.` }
    : { headline: 'Too early to tell.', detail: `It cannot cross its own level yet, and finishes ${unseen}.` };
}
