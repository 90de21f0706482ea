/** What she says, and when. Moves come faster than anyone reads, so while she runs each remark stays for a while. */
import { plural } from '../../../core/words';
import { isSpent } from '../model/lesson';
import { lessonOf } from '../model/run';
import { ENDING_LINES, sayChoice, sayResult, sayStart } from '../model/words';
import type { SessionState } from '../session';

// In milliseconds.
const HOLD = 1400;
/** A screen reader is slower still. */
const SPOKEN_HOLD = 6000;
/** Above this speed she speaks of attempts rather than moves, and screen readers are left in peace. */
const TALKING_SPEED = 2;

export function isFast({ paused, speed, pace }: SessionState): boolean {
  return !paused && (speed > TALKING_SPEED || pace === 'flat');
}

/** What is true at this moment. */
function remarkOf(state: SessionState, frame: number): string {
  const { take, moves, due, isRushing } = state;
  if (!take || due) return 'Let me remember…';
  const { learner } = take.run.settings;
  const lesson = lessonOf(take.run);
  if (isSpent(lesson)) return 'I have used all my attempts here.';
  if (take.trap?.certain) return 'I am trapped: my success list leads me wrong.';
  if (isRushing || isFast(state)) {
    const known = Object.keys(learner === 'q' ? lesson.memory.values : lesson.memory.successes).length;
    if (learner === 'random') return 'Rolling the dice, again and again.';
    return learner === 'q'
      ? `I have values for ${plural(known, 'status')}.`
      : `My success list has ${plural(known, 'row')}.`;
  }
  if (frame >= take.attempt.frames) return ENDING_LINES[take.attempt.ending];
  if (moves === 0) return sayStart(learner, lesson.outcomes.length + 1);
  const move = take.attempt.moves[moves - 1];
  return `${sayChoice(learner, move)} ${state.paused && frame >= move.to ? sayResult(learner, move) : ''}`.trim();
}

export class Speech {
  text = '';
  /** When `text` began. */
  since = -Infinity;
  /** For the live region. */
  spoken = '';
  private spokenSince = -Infinity;
  private scene: readonly unknown[] = [];

  update(state: SessionState, frame: number, now: number): void {
    const remark = remarkOf(state, frame);
    // A new attempt, or the end of one, makes the last remark untrue.
    const scene = isFast(state) ? [] : [state.take, frame >= (state.take?.attempt.frames ?? 0)];
    const isNewScene = scene.some((part, index) => part !== this.scene[index]);
    this.scene = scene;
    if (remark !== this.text && (state.paused || isNewScene || now - this.since >= HOLD)) {
      [this.text, this.since] = [remark, now];
    }
    const maySpeak = state.paused || (!isFast(state) && now - this.spokenSince >= SPOKEN_HOLD);
    if (maySpeak && this.spoken !== this.text) [this.spoken, this.spokenSince] = [this.text, now];
  }
}
