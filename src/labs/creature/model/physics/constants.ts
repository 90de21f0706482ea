/** What the solver and its kernel share. AssemblyScript reads this too, and takes a number with no point as whole. */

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
