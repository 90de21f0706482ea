/** A run: one learner's lessons at each level. The page and the command save the same thing. */
import { type Lesson, NO_LESSON, type Pupil } from './lesson';
import type { AriaLevel } from './level';
import { decodeLevel } from './level-code';
import { LEVELS } from './levels';
import type { AriaSettings } from './settings';

export interface AriaRun {
  readonly seed: number;
  readonly settings: AriaSettings;
  /** One for each level. */
  readonly lessons: readonly Lesson[];
}

let lastPainted: { readonly code: string; readonly levels: readonly AriaLevel[] } | null = null;

/** The same objects for the same settings, so that what was built or drawn from a level stays. */
export function levelsOf({ painted }: AriaSettings): readonly AriaLevel[] {
  if (painted === '') return LEVELS;
  if (lastPainted?.code !== painted) lastPainted = { code: painted, levels: [decodeLevel(painted)] };
  return lastPainted.levels;
}

export function newRun(seed: number, settings: AriaSettings): AriaRun {
  return { seed, settings, lessons: levelsOf(settings).map(() => NO_LESSON) };
}

export function pupilOf({ seed, settings }: AriaRun, level = settings.level): Pupil {
  return { seed, learner: settings.learner, level: levelsOf(settings)[level - 1] };
}

export function lessonOf({ lessons, settings }: AriaRun): Lesson {
  return lessons[settings.level - 1];
}

export function withLesson(run: AriaRun, lesson: Lesson, level = run.settings.level): AriaRun {
  return { ...run, lessons: run.lessons.with(level - 1, lesson) };
}

/** Past the last level she stays on it. */
export function atLevel(run: AriaRun, level: number): AriaRun {
  return { ...run, settings: { ...run.settings, level: Math.min(level, run.lessons.length) } };
}
