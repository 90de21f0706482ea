/** The surroundings of a body. SI units. */
import type { Surface } from './surface';

export interface World {
  readonly gravity: number;
  /** Null where there is none. It lies at y = 0, unless it has a `surface`. */
  readonly floor: Floor | null;
  readonly surface?: Surface;
  readonly water: Water | null;
  /** The greatest force of a muscle. Without a cap, bodies fly. */
  readonly strength: number;
}

export interface Floor {
  readonly footFriction: number;
  readonly otherFriction: number;
  /** While a joint that is no foot touches, the whole body loses its speed along the floor at this rate a second. */
  readonly bellyDrag: number;
  /** When such a joint lands, that speed is divided by 1 plus this much for each m/s of the impact. */
  readonly landingLoss: number;
}

/** Drag, in newtons for each m/s and each metre of bone. */
export interface Water {
  readonly along: number;
  readonly across: number;
}

export const GRAVITY = 9.81;
export const FLOOR: Floor = { footFriction: 1, otherFriction: 0.6, bellyDrag: 30, landingLoss: 2 };
export const WATER: Water = { along: 0.5, across: 60 };
