/** How the kernel's memory is laid out. Both sides of the kernel compile this file, so it holds nothing but numbers. */

/** Rows of cells above and below a level's grid: more than the highest jump or a fall leaves it by. */
export const ROWS_ABOVE = 10;
export const ROWS_BELOW = 2;

// A cell is four bytes, for a player whose front edge is in its column.
export const CELL_TILE = 0;
/** With the feet in this row: bit k is the ground sensor k + 1 tiles ahead. */
export const CELL_GROUND = 1;
/** With the feet in this row: tiles to the next hole, or more than the sensor's range. */
export const CELL_HOLE = 2;
/** With the head in this row: free rows above it, or more than a jump's height. */
export const CELL_CEILING = 3;

// A level is a record of 32-bit integers. These are their places; sizes are in pixels unless they say otherwise.
/** The address of the cell in column 0, row 0. */
export const LEVEL_CELLS = 0;
export const LEVEL_COLUMN_BYTES = 1;
/** The address of a list with, for each column, the address of the first enemy that can still be ahead. */
export const LEVEL_FIRST_ENEMIES = 2;
export const LEVEL_START_X = 3;
export const LEVEL_START_Y = 4;
export const LEVEL_STARTS_ON_GROUND = 5;
export const LEVEL_BOTTOM = 6;
export const LEVEL_GOAL_LEFT = 7;
export const LEVEL_GOAL_RIGHT = 8;
export const LEVEL_GOAL_TOP = 9;
export const LEVEL_GOAL_BOTTOM = 10;
export const LEVEL_MAX_FRAMES = 11;
export const LEVEL_COLUMNS = 12;
/** The address of a list with 64 bits for each column: one for each row that is not air, the top row lowest. The same for solid rows follows. */
export const LEVEL_COLUMN_MASKS = 13;
export const LEVEL_RUN_SPEED = 14;
export const LEVEL_JUMP_SPEED = 15;
export const LEVEL_FIELDS = 16;

// So is an enemy. The list is in order of ENEMY_LEFT, and ends with one that is out of all reach.
export const ENEMY_LEFT = 0;
/** The length of its patrol, one way. */
export const ENEMY_SPAN = 1;
/** How far along its round trip, from the left end, it is on frame 0. */
export const ENEMY_PHASE = 2;
export const ENEMY_Y = 3;
export const ENEMY_FIELDS = 4;

// And so is an episode's outcome.
export const OUTCOME_ENDING = 0;
export const OUTCOME_FRAME = 1;
export const OUTCOME_X = 2;
export const OUTCOME_MAX_X = 3;
export const OUTCOME_Y = 4;
/** The frames that ended off the ground, and those on which it got further than before. */
export const OUTCOME_AIR = 5;
export const OUTCOME_ADVANCES = 6;
/** These are counted only on demand: pixels across, take-offs, and the greatest rise above the start in half pixels. */
export const OUTCOME_TRAVELLED = 7;
export const OUTCOME_JUMPS = 8;
export const OUTCOME_RISE = 9;
export const OUTCOME_FIELDS = 10;

// A connection of a graph starts with its weight, a 64-bit float. The numbers of its two nodes follow.
export const CONNECTION_FROM = 2;
export const CONNECTION_TO = 3;
export const CONNECTION_FIELDS = 4;

// Indexes into the engine's ENDINGS.
export const ENDED_HOLE = 0;
export const ENDED_ENEMY = 1;
export const ENDED_TIMEOUT = 2;
export const ENDED_GOAL = 3;

// The sensor sets.
export const SENSORS_CLASSIC = 0;
export const SENSORS_VISION = 1;
export const SENSORS_FOOTING = 2;

/** Hidden neurons are worked on in groups of this many. The last group is filled with silent ones. */
export const GROUP = 16;
