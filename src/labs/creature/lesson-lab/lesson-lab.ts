import type { LessonLab } from '../../../ui/lessons/lesson-lab';
import { creatureRules } from '../model/rules';
import type { CreatureSettings } from '../model/settings';
import workerUrl from './trace.worker?worker&url';

export const lessonLab: LessonLab<CreatureSettings> = {
  rules: creatureRules,
  lessons: import.meta.glob('../lessons/*.ts', { eager: true, import: 'default' }),
  step: 'Generation',
  workerUrl,
  stage: () => import('./LessonStage'),
};
