/** The trained runs that ship with Evolarium. `npm run champions` makes their files, in `public/runs`. */

export interface ShippedRun {
  /** Stands for the run in a link and on the command line, so no two labs share one. */
  readonly name: string;
  readonly lab: string;
  readonly title: string;
  /** What follows `evolarium train LAB` to make it. */
  readonly train: string;
  readonly generations: number;
  /** Of the link that recomputes it. */
  readonly query: string;
}

/** Each starts from the preset of its name, with seed 1. */
export function shippedRun(
  name: string,
  lab: string,
  title: string,
  generations: number,
  ...set: string[]
): ShippedRun {
  const train = [`--preset ${name}`, ...set.map((pair) => `--set ${pair}`), `--generations ${generations} --seed 1`];
  return { name, lab, title, generations, train: train.join(' '), query: [`seed=1&preset=${name}`, ...set].join('&') };
}

/** From the page's folder. */
export function shippedPath(name: string): string {
  return `runs/${name}.json`;
}
