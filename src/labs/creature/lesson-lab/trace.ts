import { taskTracer } from '../../../core/lesson/trace-task';
import { creature } from '../task';

export const trace = taskTracer(creature, (terrainSeed) => ({ coursesPerGeneration: 0, terrainSeed }));
