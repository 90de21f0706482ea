/** Which part of the level the board shows. */
import { createStore } from 'zustand/vanilla';
import { clamp } from '../../core/maths';
import type { Cell } from '../../core/platform/level';
import type { Grid } from '../../core/platform/world';
import type { Vec2 } from '../../core/vec2';

export interface View {
  /** The board's top left corner, in tiles. */
  readonly left: number;
  readonly top: number;
  /** All three in CSS pixels. */
  readonly tile: number;
  readonly width: number;
  readonly height: number;
}

const SMALLEST_TILE = 10;
const LARGEST_TILE = 64;
/** Tiles of sea under the level. */
export const SHORE = 0.5;

export type Viewport = ReturnType<typeof createViewport>;

/** `leastTile` is the smallest tile that it chooses by itself: one that the pointer can hit. */
export function createViewport(grid: () => Grid, leastTile: number) {
  const store = createStore<View>(() => ({ left: 0, top: 0, tile: 32, width: 0, height: 0 }));
  const { getState: get } = store;

  /** A level smaller than the board stands in the middle of its lower edge. */
  function set(change: Partial<View>): void {
    const view = { ...get(), ...change };
    const across = grid().width - view.width / view.tile;
    const down = grid().height + SHORE - view.height / view.tile;
    const left = across < 0 ? across / 2 : clamp(view.left, 0, across);
    store.setState({ ...view, left, top: clamp(view.top, Math.min(down, 0), down) });
  }

  /** `at` is in tiles. */
  function centre(at: Vec2): void {
    const { width, height, tile } = get();
    set({ left: at.x - width / tile / 2, top: at.y - height / tile / 2 });
  }

  return {
    store,
    set,
    centre,
    /** Shows the level's whole height if it can, and its whole width if that costs little, around a cell. */
    frame({ column, row }: Cell): void {
      const high = Math.min(get().height / (grid().height + SHORE), 44);
      const wide = get().width / grid().width;
      set({ tile: Math.max(Math.floor(wide > 0.7 * high ? Math.min(wide, high) : high), leastTile) });
      centre({ x: column, y: row - 1 });
    },
    /** By CSS pixels. */
    scroll: (x: number, y: number): void => set({ left: get().left + x / get().tile, top: get().top + y / get().tile }),
    /** The point `about`, in CSS pixels, stays where it is. */
    zoom(factor: number, about: Vec2 = { x: get().width / 2, y: get().height }): void {
      const { left, top, tile: before } = get();
      const tile = clamp(Math.round(before * factor), SMALLEST_TILE, LARGEST_TILE);
      const shift = 1 / before - 1 / tile;
      set({ tile, left: left + about.x * shift, top: top + about.y * shift });
    },
    /** Scrolls as little as shows the cell and its neighbours. */
    reveal({ column, row }: Cell): void {
      const { left, top, width, height, tile } = get();
      set({
        left: clamp(left, column + 2 - width / tile, column - 1),
        top: clamp(top, row + 2 - height / tile, row - 1),
      });
    },
    cellAt({ x, y }: Vec2): Cell {
      const { left, top, tile } = get();
      return { column: Math.floor(left + x / tile), row: Math.floor(top + y / tile) };
    },
  };
}
