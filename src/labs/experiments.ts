/** The labs that the page's experiments can run. Each page offers the guided experiments of all. */
import type { ExperimentLab } from '../core/experiment/guide';
import { creatureExperiments } from './creature/experiments';
import { platformerExperiments } from './platformer/experiments';

export const EXPERIMENT_LABS: Readonly<Record<string, ExperimentLab>> = {
  platformer: platformerExperiments,
  creature: creatureExperiments,
};
