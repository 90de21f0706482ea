/** What a report shows, in words. */
import { progressOf } from '../../../../core/formula/progress';
import { mean, quantile, sorted } from '../../../../core/statistics';
import { birthOf } from '../../../../core/training/individual';
import { PASS_SHARE } from '../../../../core/training/validation';
import { plural } from '../../../../core/words';
import type { Report, Verdict } from '../../../../ui/unseen/test';
import { passMark } from '../../model/metric';
import { freshCourses, hasCourse, testTerrain } from '../../model/terrain/terrain';
import type { CreatureTypes } from '../../model/types';
import { metres } from '../../stage/words';

/** The share of the test courses from which a champion counts as having learned something. */
const MANY = 0.5;
/** A champion that keeps less than this share of its own distance depends on its own ground. */
const CARRIES_OVER = 0.5;

export function verdictOf({ agent, settings, trials, since }: Report<CreatureTypes>): Verdict {
  const terrain = testTerrain(settings);
  const scores = sorted(trials.map(progressOf));
  const passed = trials.filter(({ finished }) => finished).length;
  const share = passed / trials.length;
  const [average, low, high, mark] = [
    mean(scores),
    quantile(scores, 0.25),
    quantile(scores, 0.75),
    passMark({ ...settings, terrain }),
  ].map((length) => metres(length, 1));
  const unseen =
    `On ${plural(trials.length, 'course')} that it has never seen (${terrain}, roughness ${settings.roughness}) it averages ${average}, ` +
    `with the middle half from ${low} to ${high}. It lasts the trial and passes ${mark} on ${passed} of them.`;
  if (freshCourses(settings) > 0) {
    const headline = share >= PASS_SHARE ? 'It learned.' : share >= MANY ? 'It is learning.' : 'It has much to learn.';
    return { headline, detail: `With new courses each generation it cannot memorise. ${unseen}` };
  }
  const own = progressOf(agent);
  const isFlat = !hasCourse(settings);
  const detail = `The champion reaches ${metres(own, 1)} on ${isFlat ? 'the flat floor' : 'its own course'}. ${unseen}`;
  const hasTrained = birthOf(agent.id).generation > since;
  if (share >= MANY)
    return { headline: share >= PASS_SHARE ? 'Its gait carries over.' : 'Its gait mostly carries over.', detail };
  if (own < passMark(settings) || !hasTrained) return { headline: 'Too early to tell.', detail };
  if (mean(scores) >= CARRIES_OVER * own) return { headline: 'Some of its gait carries over.', detail };
  return { headline: isFlat ? 'It needs a flat floor.' : 'It memorised.', detail };
}
