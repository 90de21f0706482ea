/** Strokes on a grid of 20. */
const PATHS = {
  play: 'M6.5 4v12l9.5-6z',
  pause: 'M6 4.5h1.5v11H6zM12.5 4.5H14v11h-1.5z',
  stepBack: 'M12.5 5l-5 5 5 5',
  stepForward: 'M7.5 5l5 5-5 5',
  skip: 'M4.5 5v10l7.5-5zM15.5 5v10',
  restart: 'M4.2 8A6.2 6.2 0 1 1 4 11.5M3.5 3.8V8.2H8',
  dice: 'M6 3.5h8A2.5 2.5 0 0 1 16.5 6v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5zM7 7h.2M13 7h.2M10 10h.2M7 13h.2M13 13h.2',
  undo: 'M7.5 4L4 7.5 7.5 11M4.5 7.5H12a4 4 0 0 1 0 8H8',
  sun: 'M10 6.8a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4zM10 2v1.5M10 16.5V18M2 10h1.5M16.5 10H18M4.3 4.3l1.1 1.1M14.6 14.6l1.1 1.1M4.3 15.7l1.1-1.1M14.6 5.4l1.1-1.1',
  moon: 'M16.5 11.8A6.8 6.8 0 1 1 8.2 3.5a5.6 5.6 0 0 0 8.3 8.3z',
  keyboard:
    'M3.5 5h13A1.5 1.5 0 0 1 18 6.5v7a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 2 13.5v-7A1.5 1.5 0 0 1 3.5 5zM5.5 8.3h.1M8.5 8.3h.1M11.5 8.3h.1M14.5 8.3h.1M6.5 11.8h7',
  search: 'M8.8 3.3a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM13 13l4 4',
  more: 'M4.5 9.5v1M10 9.5v1M15.5 9.5v1M4 10h1M9.5 10h1M15 10h1',
  up: 'M5 12.5l5-5 5 5',
  film: 'M4 5.5h7A1.5 1.5 0 0 1 12.5 7v6a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 13V7A1.5 1.5 0 0 1 4 5.5zM12.5 9l5-2.5v7l-5-2.5',
  flag: 'M5 17V3.5M5 4h10.5l-2.5 3.5 2.5 3.5H5',
  gamepad: 'M6 5h8a4.5 5 0 0 1 0 10l-2-1.5H8L6 15A4.5 5 0 0 1 6 5zM6.3 7.8v3.4M4.6 9.5H8M12.6 10.6h.1M14.8 8.4h.1',
  list: 'M7.5 5.5h9M7.5 10h9M7.5 14.5h9M3.6 5.5h.1M3.6 10h.1M3.6 14.5h.1',
  link: 'M8.5 11.5a3.2 3.2 0 0 0 4.5 0l3-3A3.2 3.2 0 0 0 11.5 4l-1 1M11.5 8.5a3.2 3.2 0 0 0-4.5 0l-3 3A3.2 3.2 0 0 0 8.5 16l1-1',
  saveFile: 'M10 3v9.5M6 9l4 4 4-4M4 16.5h12',
  openFile: 'M3 15.5v-11h4.5l1.5 2h6v2.5M3 15.5l2.5-6.5H18l-2.5 6.5z',
  table: 'M3.5 4.5h13v11h-13zM3.5 8.2h13M3.5 11.8h13M8 4.5v11',
  bin: 'M4 6h12M8 6V3.8h4V6M5.5 6l.7 10.2h7.6L14.5 6M8.5 9v4.5M11.5 9v4.5',
  warning: 'M10 3l7.5 13.5h-15zM10 8.3v3.4M10 14h.01',
  redo: 'M12.5 4L16 7.5 12.5 11M15.5 7.5H8a4 4 0 0 0 0 8h4',
  plus: 'M4.5 10h11M10 4.5v11',
  close: 'M5 5l10 10M15 5L5 15',
  minus: 'M4.5 10h11',
  fit: 'M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4',
  grid: 'M7 3v14M13 3v14M3 7h14M3 13h14',
  move: 'M10 2.5v15M2.5 10h15M8 4.5l2-2 2 2M8 15.5l2 2 2-2M4.5 8l-2 2 2 2M15.5 8l2 2-2 2',
  mirror: 'M10 2.5v2M10 9v2M10 15.5v2M7 6v8H2.5zM13 6v8h4.5z',
  flip: 'M3.5 6.5h13l-3-3M16.5 13.5h-13l3 3',
  bone: 'M6.5 13.5l7-7M5 13a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM15 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  muscle: 'M3 17l2-2Q5 5 15 5l2-2M5 15q10 0 10-10',
  foot: 'M4 15.5V5h5v4.5q8 1 8 6z',
  head: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM7.7 8v.8M12.3 8v.8M7.3 12q2.7 2.3 5.4 0',
} as const;

const FILLED: ReadonlySet<IconName> = new Set(['play', 'pause', 'skip']);

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }) {
  return (
    <svg
      viewBox="0 0 20 20"
      width="18"
      height="18"
      fill={FILLED.has(name) ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth="1.7"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
