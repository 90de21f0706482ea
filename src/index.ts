/** The library. All that this file exports is part of what later versions keep. */
export type { OptimizerDefinition, Random, TaskDefinition } from './core/library/definitions';
export { defineOptimizer, defineTask } from './core/library/definitions';
export type { Environment, StepResult } from './core/library/environment';
export { atan2, cos, exp, log, pow, sin, tanh } from './core/maths';
export { environment } from './library/environment';
export type { Generation, TrainOptions, TrainResult } from './library/train';
export { train } from './library/train';
