/** Statuses, moves and traps in words. Each sentence follows from what the move records, so it is always true. */
import type { Ending } from '../../../core/platform/engine';
import type { Move } from './attempt';
import type { LearnerName } from './learners';
import { type Action, type Award, JUMP, LEFT, pointsOf, RIGHT } from './move';
import { type StatusCode, statusOf } from './status';
import type { Trap } from './trap';

export const ACTION_NAMES: Record<Action, string> = { [RIGHT]: 'right', [LEFT]: 'left', [JUMP]: 'jump' };
const TRIES: Record<Action, string> = { ...ACTION_NAMES, [JUMP]: 'a jump' };

export const CAUSE_NAMES: Record<Award['cause'], string> = {
  positive: 'Positive checkpoint',
  negative: 'Negative checkpoint',
  neutral: 'Neutral checkpoint',
  edge: 'Jumped near an edge',
  wall: 'Hit a wall',
  fatal: 'Fatal (at most 0 in all)',
};

export const ENDING_LINES: Record<Ending, string> = {
  hole: 'Splash! I fell in.',
  enemy: 'Ouch! The crab got me.',
  timeout: 'My 15 seconds are up.',
  goal: 'I made it!',
};

export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace('-', '−');
}

export function capital(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** What the sensors report, of those that report anything. */
export function sensesOf(code: StatusCode): string[] {
  const { edgeLeft, edgeRight, wallLeft, wallRight, enemy } = statusOf(code);
  const senses = { 'edge left': edgeLeft, 'edge right': edgeRight, 'wall left': wallLeft, 'wall right': wallRight };
  return Object.entries({ ...senses, 'enemy ahead': enemy }).flatMap(([name, on]) => (on ? [name] : []));
}

function describeStatus(code: StatusCode): string {
  const { x, y, facesLeft } = statusOf(code);
  return [`x ${x}`, `y ${y}`, `facing ${facesLeft ? 'left' : 'right'}`, ...sensesOf(code)].join(', ');
}

/** Why she chose it. */
export function sayChoice(learner: LearnerName, { status, action, reason, failed }: Move): string {
  const tried = TRIES[action];
  if (reason === 'success') return `I know this one: ${ACTION_NAMES[action]}.`;
  if (reason === 'value') return `Nothing here is worth more than ${tried}.`;
  if (learner === 'q') return `Exploring: ${tried}, at random.`;
  if (learner === 'random') return `I remember nothing. The dice say ${ACTION_NAMES[action]}.`;
  if (reason === 'chance') return `All three failed here. Guessing ${tried}.`;
  if (failed.length > 0)
    return `${capital(failed.map((each) => TRIES[each]).join(' and '))} failed here. Trying ${tried}.`;
  return `${statusOf(status).enemy ? 'A crab ahead!' : 'This is new.'} Trying ${tried}.`;
}

/** What came of it. Empty where there is nothing to add. */
export function sayResult(learner: LearnerName, { action, reason, failed, awards, counts }: Move): string {
  if (learner !== 'aria' || !counts) return '';
  const points = pointsOf(awards);
  if (reason === 'success') return points > 0 ? '' : `${signed(points)} this time, but I never drop a success.`;
  if (points <= 0) return `${signed(points)}, no good.`;
  return `${signed(points)}${failed.includes(action) ? ' this time' : ''}, I'll keep that.`;
}

/** Which of Aria's lists a move that counts is on afterwards. */
export function describeListing({ action, reason, failed, awards }: Move): string {
  const paid = pointsOf(awards) > 0;
  if (reason === 'success')
    return paid
      ? 'It stays on the success list, whatever happens'
      : '0 or below: on both lists. The success still wins';
  if (!paid) return '0 or below: on the failed list';
  return failed.includes(action)
    ? 'Above 0 this time: on both lists. The success wins'
    : 'Above 0: on the success list, for good';
}

export function sayStart(learner: LearnerName, attempt: number): string {
  if (attempt === 1) return 'I know nothing about this level.';
  return learner === 'random' ? 'Again, and none the wiser.' : 'Again! I keep what I learned.';
}

export function describeTrap({ status, action, kind, certain }: Trap): string {
  const why = {
    wall: 'That walks her into a wall, yet the checkpoint pays more than the wall costs. Leave the tile before a wall unpainted.',
    circle: 'Her successes lead her from there back to there. Look for checkpoints or edges that point at each other.',
    fatal:
      'That paid once, but from this part of the tile, or at this moment, it kills her. Leave more room, and the tile before a pit unpainted.',
    slow: 'She has a success for every step up to there, and then the time is up. The way is too long for 15 seconds.',
  }[kind];
  const outlook = certain ? 'Every later attempt will be the same.' : 'Only luck can take her past that status.';
  return `At ${describeStatus(status)}, her success list says ${ACTION_NAMES[action]}. ${why} ${outlook}`;
}
