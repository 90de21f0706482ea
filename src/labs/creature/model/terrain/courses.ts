/** The courses that a run's settings name, and the three sets into which all generated courses fall. */
import type { Recipe } from '../../../../core/recipe';
import { stream, streamKey } from '../../../../core/rng';
import type { Turn } from '../../../../core/turn';
import { decodeCourse } from './code';
import { type Course, courseThrough, type Waypoint } from './course';
import { generateWaypoints, type Landform } from './generator';
import { courseName, freshCourses, hasCourse, isGenerated, type TerrainSettings } from './terrain';

/** Training draws from the first, the champion is chosen on the second, and results are reported on the third. */
export type CourseSet = 'training' | 'validation' | 'test';

const SETS: readonly CourseSet[] = ['training', 'training', 'validation', 'test'];

/** A generated course has so many metres for each second of a trial, which is more than any gait covers on it. */
const METRES_A_SECOND = 8;
/** So many courses are kept ready. */
const KEPT = 256;

const built = new Map<string, Course>();

/** The line of the course that `terrain` and `terrainSeed` name. It is empty on the flat floor and in water. */
export function waypointsOf(settings: TerrainSettings): Waypoint[] {
  const { terrain, terrainSeed, roughness, trialSeconds } = settings;
  if (!hasCourse(settings)) return [];
  if (!isGenerated(settings)) return decodeCourse(terrain);
  return generateWaypoints(terrain as Landform, terrainSeed, roughness, METRES_A_SECOND * trialSeconds);
}

/** The course of a trial under these settings: the same object while it is in use. Null on the flat floor and in water. */
export function courseFor(settings: TerrainSettings): Course | null {
  if (!hasCourse(settings)) return null;
  const key = `${courseName(settings)} ${settings.trialSeconds}`;
  const course = built.get(key) ?? courseThrough(waypointsOf(settings));
  built.delete(key);
  built.set(key, course);
  if (built.size > KEPT) built.delete(built.keys().next().value as string);
  return course;
}

/** The set follows from the seed alone, so no course is in two. */
export function setOf(seed: number): CourseSet {
  return SETS[seed % SETS.length];
}

/** Without end. The validation and test seeds are the same for every run; training seeds follow from `turn`. */
export function* seedsIn(set: CourseSet, turn = { seed: 0, generation: 0 }): Generator<number, never> {
  const rng = stream(streamKey(turn.seed, turn.generation, `${set} courses`));
  for (;;) {
    const seed = rng.int32() >>> 0;
    if (setOf(seed) === set) yield seed;
  }
}

/** The settings of a trial on the course of this seed. */
export function onCourse<S extends TerrainSettings>(settings: S, terrainSeed: number): S {
  return { ...settings, terrainSeed, coursesPerGeneration: 0 };
}

/** The settings of each trial that a genome gets in this turn. A generation is shown on the first. */
export function trialsIn<S extends TerrainSettings>(turn: Turn<S>): S[] {
  const count = freshCourses(turn.settings);
  if (count === 0) return [turn.settings];
  const seeds = seedsIn('training', turn);
  return Array.from({ length: count }, () => onCourse(turn.settings, seeds.next().value));
}

/** The course that a generation is shown on: its only one, or the first of its fresh ones. */
export function courseOf(turn: Turn<TerrainSettings>): Course | null {
  return courseFor(trialsIn(turn)[0]);
}

/** The test seeds, less any that the run has had as its `terrainSeed`. */
export function* testSeeds({ settings, changes }: Recipe<TerrainSettings>): Generator<number, never> {
  const met = [settings.terrainSeed, ...changes.filter(({ key }) => key === 'terrainSeed').map(({ value }) => value)];
  for (const seeds = seedsIn('test'); ; ) {
    const seed = seeds.next().value;
    if (!met.includes(seed)) yield seed;
  }
}
