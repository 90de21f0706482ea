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

// The sensor set `footing`. Its view is a block of tiles around the column of the player's centre and the row under its feet.
export const VIEW_BEHIND = 2;
export const VIEW_COLUMNS = 11;
export const VIEW_ABOVE = 12;
export const VIEW_ROWS = 32;
/** The first so many columns of the view are read one by one, and so many spots near the player are. */
export const STRIP_LENGTH = 8;
export const STRIP_COUNT = 5;
export const FOOTING_COUNT = STRIP_COUNT * STRIP_LENGTH + 30;
// In tiles.
export const DROP_RANGE = 8;
export const RISE_RANGE = 5;
export const RETREAT_RANGE = 6;
/** In frames. */
export const STALL_RANGE = 120;
export const LANDING_RANGE = 32;
/** A spot is a place to come down on. They lie so many pixels apart, some behind the player and the rest from it on. */
export const SPOT_GAP = 4;
export const SPOTS_BEHIND = 12;
export const SPOTS_AHEAD = 52;
/** The sensors for clear spots just ahead are full from so many spots on. */
export const SPOTS_NEAR = 4;
/** In pixels: a spot is not clear this near an enemy's face, or its back. */
export const FACE_MARGIN = 8;
export const BACK_MARGIN = 3;
/** In pixels: an enemy is in the way while its feet are from so far above the player's to so far below. */
export const WAY_ABOVE = 48;
export const WAY_BELOW = 80;
/** In pixels: the ranges of the sensors for it. */
export const WAY_FAR = 128;
export const WAY_NEAR = 40;
