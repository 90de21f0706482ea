import { taskTracer } from '../../../core/lesson/trace-task';
import { GENERATED } from '../model/levels/extent';
import { platformer } from '../task';

export const trace = taskTracer(platformer, (levelSeed) => ({ level: GENERATED, levelsPerGeneration: 0, levelSeed }));
