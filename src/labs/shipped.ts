/** The trained runs that ship with Evolarium. `npm run champions` makes their files, in `public/runs`. */

export interface ShippedRun {
  /** Stands for the run in a link and on the command line, so no two labs share one. */
  readonly name: string;
  readonly lab: string;
  readonly title: string;
  /** What follows `evolarium train LAB` to make it. */
  readonly train: string;
}

export const SHIPPED_RUNS: readonly ShippedRun[] = [
  {
    name: 'generalist',
    lab: 'platformer',
    title: 'Generalist',
    train: '--preset generalist --set screenedLevels=320 --set validationLevels=2000 --generations 2050 --seed 1',
  },
  { name: 'quadruped', lab: 'creature', title: 'Quadruped', train: '--preset quadruped --generations 200 --seed 1' },
  { name: 'biped', lab: 'creature', title: 'Biped', train: '--preset biped --generations 200 --seed 1' },
  { name: 'hopper', lab: 'creature', title: 'Hopper', train: '--preset hopper --generations 200 --seed 1' },
  { name: 'swimmer', lab: 'creature', title: 'Swimmer', train: '--preset swimmer --generations 200 --seed 1' },
];

export function shippedRunsOf(lab: string): ShippedRun[] {
  return SHIPPED_RUNS.filter((run) => run.lab === lab);
}

/** From the page's folder. */
export function shippedPath(name: string): string {
  return `runs/${name}.json`;
}
