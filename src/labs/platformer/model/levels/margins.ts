/** Rows of cells above and below a level's grid: more than a jump or a fall leaves it by. The kernel compiles this too. */
export const ROWS_ABOVE = 6;
export const ROWS_BELOW = 2;
