/** The setting `terrain` and its kin. */
import { InputError, quote } from '../../../../core/input-error';
import { decodeCourse, encodeCourse, isCourseCode } from './code';
import { LEVEL_UNTIL } from './course';

export type TerrainSettings = {
  /** A key of `TERRAINS`, or the code of a drawn course. */
  readonly terrain: string;
  readonly terrainSeed: number;
  readonly roughness: number;
  /** 0 for one fixed course. */
  readonly coursesPerGeneration: number;
  readonly trialSeconds: number;
  readonly task: string;
};

export const FLAT = 'flat';

/** Each name, with its label. */
export const TERRAINS: Readonly<Record<string, string>> = {
  [FLAT]: 'Flat',
  hills: 'Hills',
  slope: 'Slope',
  stairs: 'Stairs',
  hurdles: 'Hurdles',
  gaps: 'Gaps',
  mixed: 'Mixed',
};

export const TERRAIN_RANGE = `one of ${Object.keys(TERRAINS).join(', ')}, or the code of a drawn course`;

export function readTerrain(text: string): string {
  if (Object.hasOwn(TERRAINS, text)) return text;
  if (isCourseCode(text)) return encodeCourse(decodeCourse(text));
  throw new InputError(`terrain must be ${TERRAIN_RANGE}, not ${quote(text)}.`);
}

export function describeTerrain(terrain: string): string {
  return isCourseCode(terrain) ? `your own, ${drawnLength(terrain)} m long` : terrain;
}

/** In metres. */
export function drawnLength(code: string): number {
  return decodeCourse(code).at(-1)?.x ?? LEVEL_UNTIL;
}

/** Whether trials are on a course. A swimmer has no ground, whatever the terrain. */
export function hasCourse({ terrain, task }: Pick<TerrainSettings, 'terrain' | 'task'>): boolean {
  return terrain !== FLAT && task !== 'swim';
}

/** Whether the course comes from a seed. */
export function isGenerated(settings: Pick<TerrainSettings, 'terrain' | 'task'>): boolean {
  return hasCourse(settings) && !isCourseCode(settings.terrain);
}

/** The kind of a run's test courses: its own, or the mix if its ground is flat or drawn. */
export function testTerrain(settings: Pick<TerrainSettings, 'terrain' | 'task'>): string {
  return isGenerated(settings) ? settings.terrain : 'mixed';
}

/** How many new courses each generation gets. */
export function freshCourses(settings: TerrainSettings): number {
  return isGenerated(settings) ? settings.coursesPerGeneration : 0;
}

/** Names the one course of these settings. Equal names are equal ground. */
export function courseName(settings: TerrainSettings): string {
  const { terrain, terrainSeed, roughness } = settings;
  if (!hasCourse(settings)) return FLAT;
  return isGenerated(settings) ? `${terrain} ${terrainSeed} at roughness ${roughness}` : terrain;
}
