/** What the model and its kernel share. AssemblyScript reads this too, and takes a number with no point as whole. */

export const FRAMES_PER_SECOND = 60;
export const SUBSTEPS = 8;
export const SUBSTEP_SECONDS = 1.0 / (FRAMES_PER_SECOND * SUBSTEPS);

export const JOINT_RADIUS = 0.05;

/** N/m and N s/m. */
const MUSCLE_STIFFNESS = 8000.0;
const MUSCLE_DAMPING = 150.0;
/** A muscle's impulse in one substep: for each metre of stretch, and for each metre that its ends are about to part. */
export const SPRING = MUSCLE_STIFFNESS * SUBSTEP_SECONDS * SUBSTEP_SECONDS;
export const BRAKE = SPRING + MUSCLE_DAMPING * SUBSTEP_SECONDS;
/** A muscle aims for a length within this share of its rest length. */
export const MUSCLE_RANGE = 0.25;

/** In one substep: 40 m/s, far above any gait. It keeps the wildest drawn body in one piece. */
export const FARTHEST_MOVE = 40.0 * SUBSTEP_SECONDS;

/** A hard landing freezes the brain for so long. Losing speed alone let a creature push off its knee again at once. */
export const DAZE_FRAMES = 30;
/** A speed sense reads 1 at so many m/s. */
export const FULL_SPEED = 5;

/** How far above a corner of the ground a bone rests. It is less than a joint's radius, so the ends meet the ground first. */
export const BONE_RADIUS = 0.025;
/** In one frame a bone is taken to move no further than its speed carries it, and so many metres more. */
export const BONE_REACH = 0.1;
/** The share of a bone's depth in a corner that is undone in each substep. */
export const BONE_RECOVERY = 0.25;
/** A part that is further than this from a course is clear of it. Nearer is rounding. */
export const LANDING_GAP = 0.00001;
/** A joint stops so far short of a face, to stay on its own side. */
export const FACE_SKIN = 0.000000001;
/** A body has fallen into a gap when its centre of mass is so far below the rims. */
export const GAP_FALL = 0.25;
