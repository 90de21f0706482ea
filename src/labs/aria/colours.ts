/** Shared by the stage and the panels, so it holds no PixiJS. */
import { COLOURS } from '../../render/palette';
import type { LearnerName } from './model/learners';
import type { ZoneKind } from './model/level';

export const LEARNER_COLOURS: Record<LearnerName, string> = {
  aria: '#f06fae',
  random: COLOURS.ghost,
  q: COLOURS.champion,
};

export const ZONE_COLOURS: Record<ZoneKind, string> = { positive: '#1f6fe0', negative: '#0f9d4a', neutral: '#dc3030' };
