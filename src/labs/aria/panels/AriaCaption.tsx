import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { sum } from '../../../core/statistics';
import { plural } from '../../../core/words';
import { Caption } from '../../../ui/readouts/Caption';
import { playedOf } from '../link';
import type { LearnerName } from '../model/learners';
import { firstFinish, isSpent, MAX_ATTEMPTS } from '../model/lesson';
import { lessonOf, pupilOf } from '../model/run';
import { attemptOf } from '../progress';
import type { Session, SessionState } from '../session';
import { isFast } from '../stage/speech';

const METHODS: Record<LearnerName, string> = {
  aria: 'Aria tries moves at random, and keeps for good each one that earns points.',
  random: 'Random moves, with no memory: only luck reaches the flag.',
  q: 'Q-learning gets no checkpoints. It learns from the goal and from death.',
};

export function AriaCaption({ session }: { readonly session: Session }) {
  return <Caption {...useStore(session.store, useShallow(captionOf))} />;
}

function captionOf(state: SessionState): Parameters<typeof Caption>[0] {
  const { run, take, due, isOver, isReplay, repeat } = state;
  if (!run || !take) return { status: '', line: '' };
  const { level, learner } = run.settings;
  if (due) {
    const progress = Math.min(due.played ? sum(playedOf(run)) / sum(due.played) : attemptOf(take.run) / due.attempt, 1);
    return { status: `Recomputing level ${level}`, line: 'The same seed makes the same attempts again.', progress };
  }
  const lesson = lessonOf(isOver ? run : take.run);
  const quiet = isFast(state);
  if (isSpent(lesson)) {
    const line = `All ${MAX_ATTEMPTS} attempts at this level are made. Forget it to begin again, or pick another.`;
    return { status: `Level ${level}, no attempts left`, line, quiet };
  }
  if (isOver) {
    const finished = run.lessons.filter((each) => firstFinish(each) !== null).length;
    const tally =
      run.lessons.length > 1 ? `${finished} of ${plural(run.lessons.length, 'level')} finished` : 'Finished';
    const line = `${tally}, in ${plural(sum(playedOf(run)), 'attempt')}. Play on to repeat this level, or try a new seed.`;
    return { status: `Level ${level} finished`, line, quiet };
  }
  const recent = lesson.outcomes.slice(-10);
  const finishes = recent.filter(({ ending }) => ending === 'goal').length;
  const settling =
    repeat && firstFinish(lesson) !== null && `Finished ${finishes} of the last ${plural(recent.length, 'attempt')}.`;
  const replay =
    isReplay && `A replay: she keeps all that she learned in ${plural(lessonOf(run).outcomes.length, 'attempt')} here.`;
  const line = replay || (take.trap ? 'Her success list has trapped her.' : settling || METHODS[learner]);
  const status = `Level ${level}, attempt ${lesson.outcomes.length + 1}`;
  return { status, line: `${pupilOf(run).level.name}. ${line}`, quiet };
}
