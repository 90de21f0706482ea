/** Where `groundSense` feels the ground. */
import { clamp } from '../../../../core/maths';
import { type Course, heightAt, levelAt } from './course';

/** In body lengths ahead of the centre of mass. */
export const PROBES = [0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1, 1.125] as const;

/** A probe reads 1 where the ground is so many body lengths higher than under the body. */
export const FULL_RISE = 0.25;

/** The x of a probe, for a body of length `size` whose centre of mass is at `x`. */
export function probeX(probe: number, x: number, size: number): number {
  return x + PROBES[probe] * size;
}

/** From -1 (a drop or a gap) to 1 (a rise). */
export function readProbe(course: Course | null, probe: number, x: number, size: number): number {
  return clamp((heightAt(course, probeX(probe, x, size)) - levelAt(course, x)) / (FULL_RISE * size), -1, 1);
}
