import workerpool from 'workerpool';
import type { Level } from '../../../core/platform/level';
import type { Obstacle } from '../../../core/platform/obstacle';
import { findRemedy } from '../../../core/platform/remedy';

workerpool.worker({
  answer: ({ level, obstacle }: { level: Level; obstacle: Obstacle }) => findRemedy(level, obstacle),
});
