/** How far the sensors reach. The kernel compiles this file as AssemblyScript, so it holds nothing but numbers. */

export const SENSOR_COUNT = 11;
/** Left, right, jump. */
export const OUTPUT_COUNT = 3;

// All in tiles.
export const GROUND_PROBES = 4;
export const HOLE_RANGE = 8;
export const ENEMY_RANGE = 12;
export const ENEMY_HEIGHT_RANGE = 4;
/** An enemy whose feet are further above the player's is on another floor, and is ignored. */
export const ENEMY_ABOVE_LIMIT = 2;
export const HEADROOM_COLUMNS = 3;

// The windows of `vision`, in tiles.
export const SIGHT_SIZE = 7;
export const SIGHT_BEHIND = 1;
export const SIGHT_ABOVE = 3;
export const SIGHT_CELLS = SIGHT_SIZE * SIGHT_SIZE;
export const VISION_COUNT = 2 * SIGHT_CELLS + 4;
