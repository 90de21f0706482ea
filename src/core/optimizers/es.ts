/**
 * Evolution strategies: Salimans et al., "Evolution strategies as a scalable alternative to reinforcement learning", 2017.
 * Mirrored pairs of samples around a centre are ranked, which estimates the slope of the score, and Adam (Kingma and Ba
 * 2015) moves the centre up it. Place 0 is the running average of the centre, which is scored and takes no part in the
 * update. The pairs follow. In an even population the last sample has no mirror, and a population of 2 is one pair.
 */
import { clamp, exp } from '../maths';
import { GENE_LIMIT, type Vector } from '../neural/vector';
import { gaussian, type StreamKey, stream, streamKey } from '../rng';
import type { SettingsTable } from '../settings';
import { midRanks, topIndexes } from '../statistics';
import type { Turn } from '../turn';
import type { Offspring, Optimizer, Scored, Told } from './optimizer';
import { population } from './shared-settings';

export interface EsState {
  /** Whether a first generation has been scored, whose best the centre then starts from. */
  readonly started: boolean;
  readonly centre: Vector;
  readonly average: Vector;
  /** Each gene's unit of noise and of steps. */
  readonly scales: Float64Array;
  /** Adam's running mean of the slope and its root mean square, and the weight that each has gathered, from 0 to 1. */
  readonly slope: Float64Array;
  readonly spread: Float64Array;
  readonly slopeWeight: number;
  readonly spreadWeight: number;
  /** The share of the learning rate that its decay has left. */
  readonly rateShare: number;
  /** How many centres `average` spans. */
  readonly averaged: number;
}

interface EsBatch {
  readonly centre: Vector;
  /** Only for the batch that holds its place. */
  readonly average: Vector | null;
  /** The σ of each gene. */
  readonly spreads: Float64Array;
  /** The index among the samples of the batch's first child, or -1 for the average. */
  readonly firstSample: number;
  readonly key: StreamKey;
}

export type EsSettings = {
  readonly population: number;
  readonly noise: number;
  readonly learningRate: number;
  readonly rateHalfLife: number;
  readonly momentum: number;
  readonly weightDecay: number;
  readonly averaging: number;
};

const drawer = 'Evolution strategies';

const ROWS: SettingsTable<EsSettings>['rows'] = {
  population,
  noise: {
    kind: 'number',
    label: 'Noise σ',
    meaning: 'How far from the centre each mirrored pair of brains is tried.',
    default: 0.5,
    min: 0.001,
    max: 10,
    slider: { max: 2, step: 0.01 },
  },
  learningRate: {
    kind: 'number',
    label: 'Learning rate',
    meaning: 'The step size: about the most that a gene of the centre moves in a generation.',
    default: 0.2,
    min: 0,
    max: 10,
    slider: { max: 1, step: 0.01 },
  },
  rateHalfLife: {
    kind: 'whole',
    label: 'Rate half-life',
    meaning: 'The learning rate halves in every so many generations. At 0 it stays as it is set.',
    default: 0,
    min: 0,
    max: 1_000_000,
    slider: { max: 1000, step: 10 },
    drawer,
  },
  momentum: {
    kind: 'number',
    label: 'Momentum',
    meaning: "The share of its last direction that the centre keeps: Adam's β₁.",
    default: 0.9,
    min: 0,
    max: 0.99,
    slider: { max: 0.99, step: 0.01 },
    drawer,
  },
  weightDecay: {
    kind: 'number',
    label: 'Weight decay',
    meaning: 'Each generation, every gene shrinks by this share times the learning rate.',
    default: 0.02,
    min: 0,
    max: 1,
    slider: { max: 0.5, step: 0.01 },
    drawer,
  },
  averaging: {
    kind: 'whole',
    label: 'Averaging',
    meaning: 'The best guess is a running average of the centre over about this many generations.',
    default: 1,
    min: 1,
    max: 100_000,
    slider: { max: 100, step: 1 },
    drawer,
  },
};

/** Adam's β₂ and ε. */
const SPREAD_KEPT = 0.999;
const EPSILON = 1e-8;

function init(scales: Float64Array): EsState {
  const zeros = new Float64Array(scales.length);
  return {
    started: false,
    centre: zeros,
    average: zeros,
    scales,
    slope: zeros,
    spread: zeros,
    slopeWeight: 0,
    spreadWeight: 0,
    rateShare: 1,
    averaged: 1,
  };
}

function ask(
  { centre, average, scales }: EsState,
  _last: Scored,
  { seed, generation, settings }: Turn<EsSettings>,
): Offspring<EsBatch> {
  const key = streamKey(seed, generation, 'children');
  const first = firstSamplePlace(settings.population);
  const children = (from: number): EsBatch => ({
    centre: centre.slice(),
    average: from < first ? average.slice() : null,
    spreads: scales.map((scale) => settings.noise * scale),
    firstSample: from - first,
    key,
  });
  return { survivors: [], parents: null, children };
}

/** Samples 2p and 2p + 1 share stream p, which is drawn once if both are in the batch. */
function make({ centre, average, spreads, firstSample, key }: EsBatch, into: readonly Vector[]): void {
  const noise = new Float64Array(centre.length);
  if (average) into[0].set(average);
  into.forEach((child, index) => {
    const sample = firstSample + index;
    if (sample < 0) return;
    const sign = sample % 2 === 0 ? 1 : -1;
    if (sign > 0 || index === 0) {
      const rng = stream(key, sample >> 1);
      for (let gene = 0; gene < noise.length; gene++) noise[gene] = spreads[gene] * gaussian(rng);
    }
    for (let gene = 0; gene < noise.length; gene++) child[gene] = centre[gene] + sign * noise[gene];
  });
}

function tell(before: EsState, { genomes, scores }: Scored, { settings }: Turn<EsSettings>): Told<EsState> {
  if (!before.started) {
    const centre = genomes[topIndexes(scores, 1)[0]].slice();
    return { state: { ...before, started: true, centre, average: centre } };
  }
  const first = firstSamplePlace(genomes.length);
  const slope = estimateSlope(before, genomes.slice(first), scores.subarray(first), settings.noise);
  return { state: climb(before, slope, settings), ...(first > 0 && { favourite: 0 }) };
}

export const es: Optimizer<EsSettings, EsState, EsBatch> = {
  label: 'Evolution strategies',
  name: 'evolution strategies',
  method:
    'It tries mirrored pairs of brains around one centre. Their ranks show which way is uphill, and the centre takes a step that way.',
  gist: 'The next are drawn around a centre that climbs.',
  encoding: 'vector',
  rows: ROWS,
  idle: ({ population, learningRate }) => {
    const still = 'It needs a learning rate above 0.';
    return {
      ...(learningRate === 0 && { rateHalfLife: still, momentum: still, weightDecay: still, averaging: still }),
      ...(firstSamplePlace(population) === 0 && { averaging: 'It needs a population of 3 or more.' }),
    };
  },
  init,
  forget: (state) => state,
  ask,
  make,
  tell,
  describeChild(place, { population, averaging }, fresh) {
    if (place >= firstSamplePlace(population))
      return 'This agent is one of those samples: the centre, with a random nudge to every gene. It has no parents of its own.';
    const what = averaging > 1 ? 'a running average of the centre' : 'the centre itself';
    const role = fresh ? ' It stands as champion even when a sample scores more.' : '';
    return `This agent is ${what}, with no nudge: the best guess of the search so far. It has no parents of its own.${role}`;
  },
};

function firstSamplePlace(population: number): number {
  return population > 2 ? 1 : 0;
}

/** The mean of each sample's noise, in σs, times its centred rank, from -0.5 to 0.5. Equal scores share a rank. */
function estimateSlope({ centre, scales }: EsState, samples: readonly Vector[], scores: Float64Array, noise: number) {
  const count = samples.length;
  const ranks = midRanks(scores).map((rank) => (rank - 1) / (count - 1) - 0.5);
  const total = new Float64Array(centre.length);
  for (let index = 0; index < count; index += 2) {
    const weight = ranks[index] - (index + 1 < count ? ranks[index + 1] : 0);
    if (weight === 0) continue;
    const sample = samples[index];
    for (let gene = 0; gene < total.length; gene++) total[gene] += weight * (sample[gene] - centre[gene]);
  }
  return total.map((value, gene) => value / (count * noise * scales[gene]));
}

/** One step of Adam, with the decay of weights kept apart from it (Loshchilov and Hutter 2019). */
function climb(before: EsState, estimate: Float64Array, settings: EsSettings): EsState {
  const { momentum, learningRate, rateHalfLife, weightDecay, averaging } = settings;
  const mix = (kept: number, old: number, latest: number): number => kept * old + (1 - kept) * latest;
  const slope = before.slope.map((old, gene) => mix(momentum, old, estimate[gene]));
  const spread = before.spread.map((old, gene) =>
    Math.sqrt(mix(SPREAD_KEPT, old * old, estimate[gene] * estimate[gene])),
  );
  const slopeWeight = mix(momentum, before.slopeWeight, 1);
  const spreadWeight = mix(SPREAD_KEPT, before.spreadWeight, 1);

  const rate = learningRate * (rateHalfLife > 0 ? before.rateShare : 1);
  const kept = Math.max(1 - rate * weightDecay, 0);
  const centre = before.centre.map((value, gene) => {
    const step = slope[gene] / slopeWeight / (spread[gene] / Math.sqrt(spreadWeight) + EPSILON);
    return clamp(kept * value + rate * before.scales[gene] * step, -GENE_LIMIT, GENE_LIMIT);
  });
  const averaged = Math.min(before.averaged + 1, averaging);
  return {
    ...before,
    centre,
    average: before.average.map((old, gene) => mix(1 - 1 / averaged, old, centre[gene])),
    slope,
    spread,
    slopeWeight,
    spreadWeight,
    rateShare: rateHalfLife > 0 ? before.rateShare * exp(-Math.LN2 / rateHalfLife) : 1,
    averaged,
  };
}
