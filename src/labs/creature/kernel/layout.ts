/** Where the kernel keeps a rig and its motion, in bytes. Each array has a slot of its own, ample for the largest body. */

export const SLOT = 8192;

export const JOINTS = 1 * SLOT;
export const TOUCHING = 2 * SLOT;
export const COMMANDS = 3 * SLOT;
export const TENSIONS = 4 * SLOT;
export const MASSES = 5 * SLOT;
export const INVERSE_MASSES = 6 * SLOT;
export const IS_FOOT = 7 * SLOT;
export const BONE_ENDS = 8 * SLOT;
export const BONE_LENGTHS = 9 * SLOT;
export const MUSCLE_ENDS = 10 * SLOT;
export const REST_LENGTHS = 11 * SLOT;
export const MUSCLE_GIVE = 12 * SLOT;
export const HINGE_ENDS = 13 * SLOT;
export const HINGE_LIMITS = 14 * SLOT;
export const END = 15 * SLOT;
