/** Why a run is stuck, read from its champion's trial. It takes no part in scoring. */
import { hasFormula, progressOf } from '../../../core/formula/progress';
import type { Recipe } from '../../../core/recipe';
import { stretchAround } from '../../../core/training/metric';
import { decimal } from '../../../core/words';
import { type Body, bodyLength } from './body/body';
import { decodeBody } from './body/code';
import { idleMuscles } from './body/leverage';
import { heightOf } from './body/limbs';
import { withLeg } from './body/mends';
import { mended, reviewOf, tryMend, type Warning } from './body/review';
import { FRAMES_PER_SECOND } from './physics/constants';
import type { Film } from './recording';
import type { CreatureSettings } from './settings';
import { hasCourse } from './terrain/terrain';

export interface Diagnosis {
  readonly reason: 'locked' | 'head' | 'fell';
  readonly message: string;
}

/** A body that should do better, and what was done to it. With no warning to mend, it gets one more leg. */
export interface Remedy {
  readonly body: Body;
  readonly actions: readonly string[];
  readonly addsLeg: boolean;
}

/** A trial that covers so many body lengths in 10 s is not stuck: a fall alone can carry a body about one. */
const GOING = 1.5;
const AT_ONCE_FRAMES = 2.5 * FRAMES_PER_SECOND;
/** A body lies down when it has less than this share of its drawn height. */
const LYING = 0.5;
/** Generations for which a stumble is still the brain's to learn away: when the drawing explains it, and when not. On a course, the ground may. */
const PATIENCE = { explained: 4, unexplained: 59 };

/** `film` is of the champion of `generation`, under that generation's `settings`. */
export function diagnose(
  film: Film,
  settings: CreatureSettings,
  recipe: Recipe<CreatureSettings>,
  generation: number,
): Diagnosis | null {
  const { body, ending, frames } = film;
  const progress = progressOf(film);
  if (progress >= GOING * bodyLength(body) * Math.min(settings.trialSeconds / 10, 1)) return null;
  if (idleMuscles(body).rigid.length === body.muscles.length) {
    return { reason: 'locked', message: 'No muscle can move the body: each is inside a rigid frame.' };
  }
  // A formula may ask for a fall.
  if (settings.task !== 'run' || hasFormula(settings) || ending === 'gap') return null;

  const age = generation - stretchAround(recipe, generation, (each) => `${each.task} ${each.body}`).first;
  const flaws = reviewOf(decodeBody(settings.body), 'run').warnings.map(({ kind }) => kind);
  const isDue = (...causes: Warning['kind'][]): boolean =>
    causes.some((kind) => flaws.includes(kind))
      ? age >= PATIENCE.explained
      : age >= PATIENCE.unexplained && !hasCourse(settings);
  if (ending === 'head' && frames <= AT_ONCE_FRAMES && isDue('head', 'loose', 'balance', 'feet')) {
    const seconds = decimal(frames / FRAMES_PER_SECOND, 1);
    return { reason: 'head', message: `The head lands at once, after ${seconds} s, and that ends the trial.` };
  }
  const isUpright = heightOf(body) > bodyLength(body) / 3;
  const isDown = lowestHeight(film) < LYING * heightOf(body) && frames > AT_ONCE_FRAMES;
  if (isUpright && isDown && (flaws.includes('balance') || isDue('head', 'loose', 'feet'))) {
    return {
      reason: 'fell',
      message: `It only fell over, and did not walk. It lies at ${decimal(progress, 1)} m.`,
    };
  }
  return null;
}

/** Null if the body has no room for one. */
export function remedyOf(settings: CreatureSettings): Remedy | null {
  const drawn = decodeBody(settings.body);
  const { body, made } = mended(drawn, settings.task);
  if (made.length > 0) return { body, actions: [...new Set(made.map(({ action }) => action))], addsLeg: false };
  const propped = tryMend(() => mended(withLeg(drawn), settings.task).body);
  return propped && { body: propped, actions: ['Add a leg'], addsLeg: true };
}

/** From its lowest joint to its highest, in the trial's last second. */
function lowestHeight({ body, poses, frames }: Film): number {
  const count = body.joints.length;
  const heights = Array.from({ length: Math.min(frames, FRAMES_PER_SECOND) }, (_, ago) =>
    heightOf({
      joints: body.joints.map((joint, place) => ({ ...joint, y: poses[2 * ((frames - ago) * count + place) + 1] })),
    }),
  );
  return Math.min(...heights);
}
