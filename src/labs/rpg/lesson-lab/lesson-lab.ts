import type { LessonLab } from '../../../ui/lessons/lesson-lab';
import { type ArenaSettings, arenaRules } from '../model/settings';
import workerUrl from './trace.worker?worker&url';

export const lessonLab: LessonLab<ArenaSettings> = {
  rules: arenaRules,
  lessons: import.meta.glob('../lessons/*.ts', { eager: true, import: 'default' }),
  step: 'Generation',
  workerUrl,
  stage: () => import('./LessonStage'),
};
