/** The archive of MAP-Elites (Mouret and Clune 2015): a grid over behaviour, whose cells each keep their top scorer. */
import { clamp } from '../../maths';
import { pick, type Rng } from '../../rng';
import { beats, sum } from '../../statistics';

/** Cut into equal bins. The first and the last also take what lies beyond them. */
export interface Axis {
  readonly min: number;
  readonly max: number;
  readonly bins: number;
}

export interface Occupant {
  readonly cell: number;
  readonly score: number;
}

/** The filled cells, in order. */
export type Archive<T extends Occupant> = readonly T[];

/** Cells count along the first axis, row by row. */
export function cellOf([across, up]: readonly [Axis, Axis], x: number, y: number): number {
  return binOf(up, y) * across.bins + binOf(across, x);
}

/** Of equal scores, the one that came first stays. */
export function withEntrants<T extends Occupant>(archive: Archive<T>, entrants: readonly T[]): Archive<T> {
  const cells = new Map(archive.map((occupant) => [occupant.cell, occupant]));
  for (const entrant of entrants) {
    if (beats(entrant.score, cells.get(entrant.cell)?.score ?? NaN)) cells.set(entrant.cell, entrant);
  }
  return [...cells.values()].sort((a, b) => a.cell - b.cell);
}

/** Quality and diversity in one number: the cells' scores added up, each floored at 0. */
export function qdScore(archive: Archive<Occupant>): number {
  return sum(archive.map(({ score }) => Math.max(score, 0)));
}

/** The whole of MAP-Elites' selection: every filled cell is as likely as any other. */
export function pickParent<T extends Occupant>(rng: Rng, archive: Archive<T>): T {
  return pick(rng, archive);
}

function binOf({ min, max, bins }: Axis, value: number): number {
  return clamp(Math.floor(((value - min) / (max - min)) * bins), 0, bins - 1);
}
