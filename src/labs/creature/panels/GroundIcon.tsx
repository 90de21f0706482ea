/** The line of each kind of ground, on a grid of 32 by 14. */
const LINES: Readonly<Record<string, string>> = {
  flat: 'M1 10H31',
  hills: 'M1 11C6 11 6 3 10 3S15 11 19 11S22 6 25 6S28 10 31 10',
  slope: 'M1 12H6L27 3H31',
  stairs: 'M1 12H9V9H16V6H23V3H31',
  hurdles: 'M1 11H8V4H11V11H21V4H24V11H31',
  gaps: 'M1 6H9V13M14 13V6H20V13M25 13V6H31',
  mixed: 'M1 11C4 11 4 5 7 5S10 11 13 11H16V7H21V13M25 13V7H28V3H31',
};
const PENCIL = 'M1 11C5 5 8 14 14 11M18 12l1-4 7-7 3 3-7 7z';

/** A pencil, for what is not the name of a terrain. */
export function GroundIcon({ name }: { readonly name: string }) {
  return (
    <svg
      viewBox="0 0 32 14"
      width="32"
      height="14"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.6"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={LINES[name] ?? PENCIL} />
    </svg>
  );
}
