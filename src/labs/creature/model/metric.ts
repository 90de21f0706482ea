import type { Result } from '../../../core/episode';
import { progressOf } from '../../../core/formula/progress';
import { type Metric, withFormula } from '../../../core/training/metric';
import { PASS_SHARE } from '../../../core/training/validation';
import { bodyLength } from './body/body';
import { decodeBody } from './body/code';
import type { CreatureSettings, Objective } from './settings';
import { courseName, freshCourses, hasCourse } from './terrain/terrain';

/** A run succeeds when its best score is this many lengths of the body as drawn, for every 10 seconds of a trial. */
const PASS_LENGTHS: Readonly<Record<Objective, number>> = { run: 8, swim: 4, jump: 2 };
/** On a course, this share of them is enough. */
const ROUGH_SHARE = 0.5;

const FEATS: Readonly<Record<Objective, string>> = { run: 'runs', swim: 'swims', jump: 'makes hops that add up to' };

const QUANTITIES: Readonly<Record<Objective, string>> = { run: 'Distance run', swim: 'Distance swum', jump: 'Hops' };

let measured = { body: '', length: 0 };

function passLengths(settings: CreatureSettings): number {
  return (PASS_LENGTHS[settings.task] * (hasCourse(settings) ? ROUGH_SHARE : 1) * settings.trialSeconds) / 10;
}

/** The progress at which a run succeeds. */
export function passMark(settings: CreatureSettings): number {
  const { body } = settings;
  if (measured.body !== body) measured = { body, length: bodyLength(decodeBody(body)) };
  return passLengths(settings) * measured.length;
}

/** A trial is finished if it lasts to its end. On a course it must reach the pass mark too, as standing still would last. */
export function isFinished(result: Result, settings: CreatureSettings): boolean {
  return result.ending === 'timeout' && (!hasCourse(settings) || progressOf(result) >= passMark(settings));
}

export const creatureMetric: Metric<CreatureSettings> = withFormula({
  unit: 'm',
  quantity: ({ task }) => QUANTITIES[task],
  cases: (settings) => ({ fresh: freshCourses(settings), validation: settings.validationCourses, screening: 0 }),
  caseName: 'courses',
  whyUntested: ({ task }) => (task === 'swim' ? 'A swimmer has no ground, so it has no unseen courses.' : null),
  scale: nameTrials,
  goal: (settings) => `${nameTrials(settings)} ${settings.body}`,
  solves: ({ best, progress = best, validated }, settings) =>
    freshCourses(settings) > 0 ? (validated ?? 0) >= PASS_SHARE : progress >= passMark(settings),
  success(settings) {
    const feat = `its champion ${FEATS[settings.task]} ${passLengths(settings)} body lengths`;
    if (freshCourses(settings) === 0) return feat;
    return `${feat} and lasts the trial on ${100 * PASS_SHARE}% of the validation courses`;
  },
});

/** Stored sweeps name 10 seconds on the flat floor by the objective alone. */
function nameTrials(settings: CreatureSettings): string {
  const { task, terrain, roughness, validationCourses, trialSeconds } = settings;
  const fresh = `${validationCourses} validation courses of ${terrain} at roughness ${roughness}`;
  const ground = hasCourse(settings) ? ` on ${freshCourses(settings) > 0 ? fresh : courseName(settings)}` : '';
  return `${task}${ground}${trialSeconds === 10 ? '' : ` for ${trialSeconds} s`}`;
}
