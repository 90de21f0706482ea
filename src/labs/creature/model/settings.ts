import type { SearchSettings } from '../../../core/training/rules';
import type { TerrainSettings } from './terrain/terrain';

export const OBJECTIVES = ['run', 'swim', 'jump'] as const;
export type Objective = (typeof OBJECTIVES)[number];

export type CreatureSettings = SearchSettings &
  TerrainSettings & {
    readonly body: string;
    readonly task: Objective;
    readonly fitness: string;
    readonly reshape: boolean;
    readonly headRule: boolean;
    readonly slowBrain: boolean;
    readonly brainHz: number;
    readonly bellyDrag: boolean;
    readonly hardLanding: boolean;
    readonly lockLength: boolean;
    readonly strength: number;
    readonly tiltSense: boolean;
    readonly speedSense: boolean;
    readonly groundSense: boolean;
    readonly validationCourses: number;
    readonly clockToAll: boolean;
  };
