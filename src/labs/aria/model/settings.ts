import type { LabRules } from '../../../core/settings';
import { LEARNER_NAMES, type LearnerName } from './learners';
import { CODE_RANGE, decodeLevel, encodeLevel } from './level-code';
import { LEVELS } from './levels';

export type AriaSettings = {
  readonly learner: LearnerName;
  /** From 1. It follows her as she goes on. */
  readonly level: number;
  readonly painted: string;
};

export const ariaRules: LabRules<AriaSettings> = {
  lab: 'aria',
  rules: 1,
  subject: ({ learner, level, painted }) =>
    `${LEARNER_NAMES[learner]} on ${(painted ? decodeLevel(painted) : LEVELS[level - 1]).name || 'your level'}`,
  table: {
    rows: {
      learner: {
        kind: 'choice',
        label: 'Learner',
        meaning: 'Aria keeps two lists. Random moves keep nothing. Q-learning feels only the goal and death.',
        default: 'aria',
        options: LEARNER_NAMES,
        restarts: true,
      },
      level: {
        kind: 'whole',
        label: 'Level',
        meaning: 'The level to play first. Finishing it opens the next.',
        default: 1,
        min: 1,
        max: LEVELS.length,
      },
      painted: {
        kind: 'text',
        label: 'Your level',
        meaning: 'A level of your own, played in place of those that ship. --level FILE sets it.',
        default: '',
        range: CODE_RANGE,
        restarts: true,
        read: (text) => text && encodeLevel(decodeLevel(text)),
        describe: (code) => (code ? decodeLevel(code).name : 'none'),
      },
    },
    presets: {},
    conflict: ({ level, painted }) =>
      painted && level > 1 ? `A painted level is played alone, so level must be 1, not ${level}.` : null,
  },
};
