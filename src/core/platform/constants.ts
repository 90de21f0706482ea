/**
 * The numbers of the platform world, in pixels and frames. Y points down. The evaluation kernel compiles this file as
 * AssemblyScript, so it holds nothing but numbers. The kernel counts heights in half pixels and widths in whole ones.
 */

export const TILE = 32;

export const AIR = 0;
export const GROUND = 1;
/** Stand on it, jump up through it. */
export const ONE_WAY = 2;

export const PLAYER_WIDTH = 24;
export const PLAYER_HEIGHT = 28;
export const GRAVITY = 0.5;
export const MAX_FALL_SPEED = 12;
/** How high a full jump rises at the usual `jumpSpeed`. It is the range of the sensor for headroom at any. */
export const JUMP_HEIGHT = 138;

export const ENEMY_SIZE = 24;
export const ENEMY_SPEED = 1;

export const MAX_ROWS = 64;
export const MAX_COLUMNS = 4000;
