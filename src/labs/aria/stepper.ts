/** Aria for the command. A step is a level, played to its first finish or until the attempts are spent. */

import { hashAriaRun } from '../../core/format/aria';
import { withHead } from '../../core/format/saved';
import type { Stepper } from '../../core/lab/stepper';
import { parseAriaLink } from './link';
import { firstFinish, isSpent, learnLevel, MAX_ATTEMPTS, nextAttempt } from './model/lesson';
import { type AriaRun, atLevel, lessonOf, newRun, pupilOf, withLesson } from './model/run';
import { type AriaSettings, ariaRules } from './model/settings';
import { describeTrap } from './model/words';
import { restoreAria } from './restore';

export const aria: Stepper<AriaSettings, AriaRun> = {
  ...ariaRules,
  measure: {
    score: 'finished',
    units: { score: 'finishes', cost: 'levels' },
    success: 'she finishes every level',
    scale: ({ level, painted }) => `${level},${painted}`,
  },
  start: ({ seed, settings }) => newRun(seed, settings),
  restore: restoreAria,
  follow(query) {
    const { run, played, attempt = 1 } = parseAriaLink(query);
    const lessons = run.lessons.map((first, index) => {
      const due = Math.max(played?.[index] ?? 0, index + 1 === run.settings.level ? attempt - 1 : 0);
      let lesson = first;
      while (lesson.outcomes.length < due) lesson = nextAttempt(pupilOf(run, index + 1), lesson).lesson;
      return lesson;
    });
    return { ...run, lessons };
  },
  save: (run) => withHead(ariaRules, run),
  settingsOf: (run) => run.settings,
  change: (run, settings) => ({ ...run, settings }),
  stepsLeft(run) {
    const later = run.lessons.length - run.settings.level;
    const isDone = firstFinish(lessonOf(run)) !== null || isSpent(lessonOf(run));
    return later === 0 && isDone ? 0 : later + 1;
  },
  isSolved: (run) => run.lessons.every((lesson) => firstFinish(lesson) !== null),
  step(run) {
    const { level } = run.settings;
    const pupil = pupilOf(run);
    const lesson = learnLevel(pupil, lessonOf(run));
    const attempts = firstFinish(lesson);
    const trap = lesson.trap && describeTrap(lesson.trap);
    const result = attempts === null ? `no finish in ${MAX_ATTEMPTS} attempts` : `finished in attempt ${attempts}`;
    return {
      run: atLevel(withLesson(run, lesson), level + 1),
      line: { level, name: pupil.level.name, attempts, trap },
      text: `Level ${level}, ${pupil.level.name}: ${result}.${trap ? ` Trapped. ${trap}` : ''}`,
    };
  },
  summary: (run) => ({
    seed: run.seed,
    learner: run.settings.learner,
    levels: run.lessons.length,
    finished: run.lessons.filter((lesson) => firstFinish(lesson) !== null).length,
    hash: hashAriaRun(run),
  }),
};
