import type { LessonLab } from '../../../ui/lessons/lesson-lab';
import { formatAriaLink } from '../link';
import { newRun } from '../model/run';
import { type AriaSettings, ariaRules } from '../model/settings';
import workerUrl from './trace.worker?worker&url';

export const lessonLab: LessonLab<AriaSettings> = {
  rules: ariaRules,
  lessons: import.meta.glob('../lessons/*.ts', { eager: true, import: 'default' }),
  step: 'Attempt',
  workerUrl,
  stage: () => import('./LessonStage'),
  link({ seed, settings }, attempt) {
    const played = Array.from({ length: settings.level }, (_, index) => (index + 1 === settings.level ? attempt : 0));
    return formatAriaLink(newRun(seed, settings), played, attempt);
  },
};
