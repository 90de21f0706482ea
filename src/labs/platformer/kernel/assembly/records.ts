/** Reads the records of `../layout.ts`. */
import * as at from '../layout';

export function field(record: usize, place: i32): i32 {
  return load<i32>(record + place * 4);
}

/** How far along its round trip an enemy is. Whole trips are taken off its record, so that a division is rare. */
export function phaseOf(enemy: usize, trip: i32, frame: i32): i32 {
  const phase = field(enemy, at.ENEMY_PHASE) + frame;
  if (<u32>phase < <u32>trip) return phase;
  if (trip === 0) return 0;
  const wrapped = ((phase % trip) + trip) % trip;
  store<i32>(enemy + at.ENEMY_PHASE * 4, wrapped - frame);
  return wrapped;
}
