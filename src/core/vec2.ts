/** A point or a direction. */
export interface Vec2 {
  readonly x: number;
  readonly y: number;
}

/** A box with its top left corner at `x`, `y`. */
export interface Rect extends Vec2 {
  readonly width: number;
  readonly height: number;
}

/** Whether a box of the given size at `corner` shares any area with `other`. Touching edges do not. */
export function overlaps(corner: Vec2, width: number, height: number, other: Rect): boolean {
  return (
    corner.x < other.x + other.width &&
    corner.x + width > other.x &&
    corner.y < other.y + other.height &&
    corner.y + height > other.y
  );
}
