import type { Intent, Move } from '../model/fight';

/** Strokes on a grid of 20. */
const PATHS: Readonly<Record<Move | Intent, string>> = {
  strike: 'M17 3l-.5 3.5L8.5 14 6 11.5l7.5-8zM4.5 10l5.5 5.5M7 13l-4 4',
  spell: 'M11.5 2L4.5 11H10l-1.5 7 7-9H10z',
  guard: 'M10 2.5l6.5 2.3V10c0 3.7-3 6.2-6.5 7.5C6.5 16.2 3.5 13.7 3.5 10V4.8z',
  potion: 'M7.5 2.5h5M8.5 2.5v4.7a5.3 5.3 0 1 0 3 0V2.5M5 12h10',
  claw: 'M9 3Q4 8 3.5 13M13.5 3.5Q7.5 10 7 17M17 7q-4.5 4.5-5 9.5',
  hex: 'M10 10a1.5 1.5 0 0 1 3 0 3.2 3.2 0 0 1-6.4 0 4.9 4.9 0 0 1 9.8 0 6.6 6.6 0 0 1-13.2 0',
  crush: 'M7 2.5h6V8h3.5L10 14.5 3.5 8H7zM3 17.5h14',
  blast: 'M10 2l1.7 4.5L16 4l-2 4.5 4 1.5-4.2 1.7L16 16l-4.4-2.2L10 18l-1.7-4.2L4 16l2.2-4.4L2 10l4.2-1.6L4 4l4.3 2.4z',
  spikes: 'M2.5 16.5l1-9 3.5 5 3-9.5 3 9.5 3.5-5 1 9z',
  mirror: 'M10 2.5a5.5 7.5 0 1 0 0 15 5.5 7.5 0 0 0 0-15zM7.5 9.5l3-3.5M8.5 13l4-4.5',
  reel: 'M10 7c-4 0-7.5 1.3-7.5 3s3.5 3 7.5 3 7.5-1.3 7.5-3M15 3v5M12.5 5.5h5M6 14.5v3M4.5 16h3',
};

/** The sign of a move, the player's or the monster's. */
export function Emblem({ of }: { readonly of: Move | Intent }) {
  return (
    <svg className="emblem" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[of]} />
    </svg>
  );
}
