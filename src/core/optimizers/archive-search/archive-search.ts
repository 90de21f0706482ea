/**
 * Archive search, in the spirit of Go-Explore (Ecoffet et al. 2021). It keeps the newest genome for each spot where an
 * attempt ended, and mutates those from the furthest spots. The newest rather than the best, so that it drifts out of a
 * dead end. It starts again from new founders when it stops getting further.
 */
import { exp, log } from '../../maths';
import { Genome } from '../../neural/genome';
import { gaussian, integer, type StreamKey, stream, streamKey } from '../../rng';
import { topIndexes } from '../../statistics';
import type { Turn } from '../../training/evolution';
import type { Brood, Optimizer, Scored, Told, Tried } from '../optimizer';

export interface ArchiveSearchState {
  /** The furthest first. Empty before the first scores and after a restart. */
  readonly archive: readonly { readonly spot: number; readonly genome: Genome }[];
  /** Frames simulated since a new furthest column was reached. */
  readonly stale: number;
}

interface ArchiveSearchOrder {
  /** The parents of these children, each once, packed, and each child's index among them. */
  readonly stock: Float64Array;
  readonly picks: Int32Array;
  readonly firstPlace: number;
  readonly key: StreamKey;
  readonly strength: number;
}

export type ArchiveSearchSettings = {
  readonly population: number;
  readonly mutationStrength: number;
  /** In millions of frames. */
  readonly restartAfter: number;
};

/** A parent's rank from the front is exponential with this mean, so ranks past `KEPT` would hardly ever be drawn. */
const MEAN_RANK = 8;
export const KEPT = 64;
/** A child has between these many genes nudged, drawn evenly on a log scale. */
const FEWEST_NUDGES = 5;
const MOST_NUDGES = 170;
const LANES = 256;

function init(): ArchiveSearchState {
  return { archive: [], stale: 0 };
}

function ask(
  { archive }: ArchiveSearchState,
  last: Scored,
  { seed, generation, settings }: Turn<ArchiveSearchSettings>,
): Brood<ArchiveSearchOrder> {
  const survivors = topIndexes(last.scores, 1);
  if (archive.length === 0) return { survivors, parents: null, order: null };
  const rng = stream(streamKey(seed, generation, 'selection'));
  const ranks = Int32Array.from(
    { length: settings.population },
    () => Math.floor(-MEAN_RANK * log(1 - rng())) % archive.length,
  );
  const key = streamKey(seed, generation, 'children');
  const order = (from: number, to: number): ArchiveSearchOrder => {
    const used = [...new Set(ranks.subarray(from, to))];
    return {
      stock: Genome.pack(used.map((rank) => archive[rank].genome)),
      picks: ranks.slice(from, to).map((rank) => used.indexOf(rank)),
      firstPlace: from,
      key,
      strength: settings.mutationStrength,
    };
  };
  return { survivors, parents: null, order };
}

function make({ stock, picks, firstPlace, key, strength }: ArchiveSearchOrder, into: readonly Genome[]): void {
  const parents = Genome.unpack(stock, into[0].length);
  const range = log(MOST_NUDGES / FEWEST_NUDGES);
  into.forEach((child, index) => {
    const rng = stream(key, firstPlace + index);
    child.set(parents[picks[index]]);
    for (let left = Math.round(FEWEST_NUDGES * exp(rng() * range)); left > 0; left--) {
      child[integer(rng, 0, child.length - 1)] += strength * gaussian(rng);
    }
  });
}

function tell(
  before: ArchiveSearchState,
  tried: Tried,
  { settings }: Turn<ArchiveSearchSettings>,
): Told<ArchiveSearchState> {
  const { genomes, endColumns, endRows } = tried;
  const spots = new Map(before.archive.map(({ spot, genome }) => [spot, () => genome]));
  // The survivor is left out, or a restart would never be rid of it. Only what stays is copied out of its brood.
  for (let place = tried.survivors; place < genomes.length; place++) {
    spots.set(endColumns[place] * LANES + LANES - 1 - endRows[place], () => genomes[place].slice());
  }
  const archive = [...spots]
    .sort(([a], [b]) => b - a)
    .slice(0, KEPT)
    .map(([spot, take]) => ({ spot, genome: take() }));

  const front = ({ 0: first }: ArchiveSearchState['archive']): number => (first ? Math.floor(first.spot / LANES) : -1);
  const stale = tried.solved || front(archive) > front(before.archive) ? 0 : before.stale + tried.frames;
  if (stale < settings.restartAfter * 1e6) return { state: { archive, stale }, boosted: false, log: [] };
  const line = `Stuck at column ${front(archive)} for ${settings.restartAfter} million frames: starting again from new founders`;
  return { state: init(), boosted: true, log: [line] };
}

export const archiveSearch: Optimizer<ArchiveSearchSettings, ArchiveSearchState, ArchiveSearchOrder> = {
  init,
  retask: init,
  ask,
  make,
  tell,
};
