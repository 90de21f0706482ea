/**
 * The kernel's memory, in bytes. Trials run side by side, one in each lane. A row holds one f64 for each lane, so a vector
 * is the same number of two trials, and a column is all there is to one trial.
 */

/** At most 32, as a set of lanes is the bits of an i32. */
export const LANES = 24;
export const ROW = 8 * LANES;

/** The rows of a whole trial. First, what its brain needs: the addresses of its network's arrays, and the rest. */
export const STARTS = 0 * ROW;
export const SOURCES = 1 * ROW;
export const WEIGHTS = 2 * ROW;
export const NEURONS = 3 * ROW;
export const CLOCK_SPEED = 4 * ROW;
export const CLOCK = 5 * ROW;
export const BODY_LENGTH = 6 * ROW;
export const TILT_FROM = 7 * ROW;
export const TILT_TO = 8 * ROW;
export const TILT_X = 9 * ROW;
export const TILT_Y = 10 * ROW;
export const DAZED_UNTIL = 11 * ROW;
/** Its course: how many cells it has, and the addresses of the arrays of its `Course` and its `Surface`. */
export const CELLS = 12 * ROW;
export const LEVELS = 13 * ROW;
export const GAPS = 14 * ROW;
export const PIECES = 15 * ROW;
export const CORNERS = 16 * ROW;
export const FIRST_CORNERS = 17 * ROW;
/** Its tally. `SCRAPES` counts the joints that touched in the last frame and are no feet. */
export const START_Y = 18 * ROW;
export const START_SPREAD = 19 * ROW;
export const FRAMES = 20 * ROW;
export const CENTRE_X = 21 * ROW;
export const CENTRE_Y = 22 * ROW;
export const HEIGHT = 23 * ROW;
export const TOP_Y = 24 * ROW;
export const HOPS = 25 * ROW;
export const AIR = 26 * ROW;
export const SCRAPES = 27 * ROW;
export const SCRAPING = 28 * ROW;
export const ENERGY = 29 * ROW;
export const FELL = 30 * ROW;
export const IN_GAP = 31 * ROW;
export const CARRIAGE = 32 * ROW;
export const EFFORT = 33 * ROW;
export const SPREAD = 34 * ROW;
/** Within a substep: a mask of the lanes to brake, and how hard they landed. */
export const BRAKING = 35 * ROW;
export const IMPACT = 36 * ROW;
/** It belongs to no lane. */
export const SPARE = 37 * ROW;
/** The rows of the parts follow, each part's together: joints, bones, muscles, hinges. */
export const JOINTS = 38 * ROW;

/** The rows of a joint. `TOUCHING` is a mask. */
export const X = 0 * ROW;
export const Y = 1 * ROW;
export const MOVE_X = 2 * ROW;
export const MOVE_Y = 3 * ROW;
export const TOUCHING = 4 * ROW;
export const DRAWN_Y = 5 * ROW;
/** On a course, a copy of the piece below it. */
export const LEFT = 6 * ROW;
export const RIGHT = 7 * ROW;
export const NORMAL_X = 8 * ROW;
export const NORMAL_Y = 9 * ROW;
export const OFFSET = 10 * ROW;
export const JOINT_ROWS = 11 * ROW;

/** The rows of a muscle: its length at rest, the length that it aims for, and its last impulse. */
export const REST = 0 * ROW;
export const AIM = 1 * ROW;
export const PULL = 2 * ROW;
/** Within a substep: twice its length, and half its unit vector, which then becomes its impulse. */
export const TWICE = 3 * ROW;
export const ALONG_X = 4 * ROW;
export const ALONG_Y = 5 * ROW;
export const MUSCLE_ROWS = 6 * ROW;

/**
 * What all lanes share is a table of records, one for each part. A record has the address of the part's own rows, and of
 * the rows of each joint that it joins. A bone's one row is its length, and a hinge's is its limit.
 */
export const OWN = 0;
export const ENDS = 4;
export const IS_FOOT = 4;
export const IS_HEAD = 8;
/** An f64: a joint's mass, or a muscle's `muscleGive`. */
export const AMOUNT = 24;
/** An f64 for each of `ENDS`. */
export const INVERSE_MASSES = 32;
export const RECORD = 64;

/** A bone and a corner that may meet in this frame: the addresses of the bone's ends in its lane, the corner and the record. */
export const NEAR_A = 0;
export const NEAR_B = 4;
export const NEAR_CORNER = 8;
export const NEAR_BONE = 12;
export const NEAR = 16;
