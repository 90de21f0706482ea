import { median } from '../src/core/statistics';

/** Does some work, and says how many units of it were done. */
export type Contender = () => number | Promise<number>;

/** Units a second for each contender: the median of several rounds, taken in turns, after one round to warm up. */
export async function sideBySide<Name extends string>(
  contenders: Record<Name, Contender>,
  rounds = 5,
  now = (): number => performance.now(),
): Promise<Record<Name, number>> {
  const entries = Object.entries<Contender>(contenders).map(([name, run]) => ({ name, run, rates: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { run, rates } of entries) {
      const began = now();
      const units = await run();
      if (round > 0) rates.push((1000 * units) / (now() - began));
    }
  }
  return Object.fromEntries(entries.map(({ name, rates }) => [name, median(rates)])) as Record<Name, number>;
}

/** The milliseconds of processor time that all of this process's threads have used. Other processes do not sway it. */
export function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function note(what: string, value: string | number): void {
  console.log(`${what.padEnd(72)}${typeof value === 'number' ? Number(value.toPrecision(3)) : value}`);
}

export function millions(what: string, perSecond: number): void {
  note(what, `${(perSecond / 1e6).toFixed(2)} M/s`);
}

/** A figure beside its target. */
export function figure(what: string, value: number, target: { least?: number; most?: number }): void {
  const { least = -Infinity, most = Infinity } = target;
  const wanted = [target.least !== undefined && `≥ ${least}`, target.most !== undefined && `≤ ${most}`].filter(Boolean);
  const verdict = value >= least && value <= most ? 'met' : 'MISSED';
  note(what, `${String(Number(value.toPrecision(3))).padEnd(9)} target ${wanted.join(' and ')}: ${verdict}`);
}
