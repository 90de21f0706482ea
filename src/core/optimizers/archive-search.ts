/**
 * Archive search, in the spirit of Go-Explore (Ecoffet et al. 2021). It keeps the newest genome for each spot where an
 * attempt ended, and mutates those from the furthest spots. The newest rather than the best, so that it drifts out of a
 * dead end. It starts again from new founders when it stops getting further.
 */
import { exp, log } from '../maths';
import { Vector } from '../neural/vector';
import { gaussian, integer, type StreamKey, stream, streamKey } from '../rng';
import { topIndexes } from '../statistics';
import type { Turn } from '../turn';
import type { Evaluated, Offspring, Optimizer, Scored, Told } from './optimizer';
import { mutationStrength, population } from './shared-settings';

export interface ArchiveSearchState {
  /** The furthest first. Empty before the first scores and after a restart. */
  readonly archive: readonly { readonly spot: number; readonly genome: Vector }[];
  /** Frames simulated since a new furthest column was reached. */
  readonly stale: number;
}

interface ArchiveSearchBatch {
  /** The parents of these children, each once, packed, and each child's index among them. */
  readonly parents: Float64Array;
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
): Offspring<ArchiveSearchBatch> {
  const survivors = topIndexes(last.scores, 1);
  if (archive.length === 0) return { survivors, parents: null, children: null };
  const rng = stream(streamKey(seed, generation, 'selection'));
  const ranks = Int32Array.from(
    { length: settings.population },
    () => Math.floor(-MEAN_RANK * log(1 - rng())) % archive.length,
  );
  const key = streamKey(seed, generation, 'children');
  const children = (from: number, to: number): ArchiveSearchBatch => {
    const used = [...new Set(ranks.subarray(from, to))];
    return {
      parents: Vector.pack(used.map((rank) => archive[rank].genome)),
      picks: ranks.slice(from, to).map((rank) => used.indexOf(rank)),
      firstPlace: from,
      key,
      strength: settings.mutationStrength,
    };
  };
  return { survivors, parents: null, children };
}

function make({ parents, picks, firstPlace, key, strength }: ArchiveSearchBatch, into: readonly Vector[]): void {
  const genomes = Vector.unpack(parents, into[0].length);
  const range = log(MOST_NUDGES / FEWEST_NUDGES);
  into.forEach((child, index) => {
    const rng = stream(key, firstPlace + index);
    child.set(genomes[picks[index]]);
    for (let left = Math.round(FEWEST_NUDGES * exp(rng() * range)); left > 0; left--) {
      child[integer(rng, 0, child.length - 1)] += strength * gaussian(rng);
    }
  });
}

function tell(
  before: ArchiveSearchState,
  { genomes, behaviours, survivors, effort }: Evaluated,
  { settings }: Turn<ArchiveSearchSettings>,
): Told<ArchiveSearchState> {
  const width = behaviours.length / genomes.length;
  const spots = new Map(before.archive.map(({ spot, genome }) => [spot, () => genome]));
  // The survivor is left out, or a restart would never be rid of it. Only what stays is copied.
  for (let place = survivors; place < genomes.length; place++) {
    spots.set(behaviours[place * width] * LANES + LANES - 1 - behaviours[place * width + 1], () =>
      genomes[place].slice(),
    );
  }
  const archive = [...spots]
    .sort(([a], [b]) => b - a)
    .slice(0, KEPT)
    .map(([spot, take]) => ({ spot, genome: take() }));

  const front = ({ 0: first }: ArchiveSearchState['archive']): number => (first ? Math.floor(first.spot / LANES) : -1);
  const stale = effort.solved || front(archive) > front(before.archive) ? 0 : before.stale + effort.steps;
  if (stale < settings.restartAfter * 1e6) return { state: { archive, stale } };
  const line = `Stuck at column ${front(archive)} for ${settings.restartAfter} million frames: starting again from new founders`;
  return { state: init(), boosted: true, log: [line] };
}

export const archiveSearch: Optimizer<ArchiveSearchSettings, ArchiveSearchState, ArchiveSearchBatch> = {
  label: 'Archive search',
  name: 'archive search',
  method:
    'An archive keeps the newest brain for each spot where an attempt ended. Those from the furthest spots are copied most.',
  gist: 'The next are nudged copies of the furthest.',
  encoding: 'vector',
  rows: {
    population,
    mutationStrength,
    restartAfter: {
      kind: 'number',
      label: 'Restart after',
      meaning: 'Archive search starts again after this many million frames with no new furthest column.',
      default: 5,
      min: 0.01,
      max: 100_000,
    },
  },
  needs: 'spots',
  withoutNovelty: 'Archive search goes by where attempts end, and not by scores.',
  boostLabel: 'Restart',
  init,
  forget: init,
  ask,
  make,
  tell,
  describeChild: (_place, { mutationStrength }) =>
    `It is a copy of one brain from the archive, with some genes nudged by a typical size (σ) of ${mutationStrength}. There was no tournament and no crossover.`,
};
