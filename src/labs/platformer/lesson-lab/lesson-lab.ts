import type { LessonLab } from '../../../ui/lessons/lesson-lab';
import { platformerRules } from '../model/rules';
import type { PlatformerSettings } from '../model/settings';
import workerUrl from './trace.worker?worker&url';

export const lessonLab: LessonLab<PlatformerSettings> = {
  rules: platformerRules,
  lessons: import.meta.glob('../lessons/*.ts', { eager: true, import: 'default' }),
  step: 'Generation',
  workerUrl,
  stage: () => import('./LessonStage'),
};
