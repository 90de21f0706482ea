/**
 * Separable CMA-ES: Ros and Hansen, "A simple modification in CMA-ES achieving linear time and space complexity", 2008,
 * with the constants of Hansen's tutorial. It keeps a bell curve over genomes, and moves it towards the better half of
 * each generation. Place 0 of a generation is the centre itself, which is scored and takes no part in the update.
 */
import { clamp, exp, log } from '../maths';
import { GENE_LIMIT, type Vector } from '../neural/vector';
import { gaussian, type StreamKey, stream, streamKey } from '../rng';
import { rankIndexes, sum, topIndexes } from '../statistics';
import type { Turn } from '../turn';
import type { Offspring, Optimizer, Scored, Told } from './optimizer';
import { population } from './shared-settings';

export interface CmaState {
  /** Null until a first generation has been scored, whose best it then starts from. */
  readonly centre: Vector | null;
  readonly step: number;
  /** The diagonal of the covariance matrix. */
  readonly variances: Float64Array;
  /** The evolution paths that steer `step` and `variances`. */
  readonly stepPath: Float64Array;
  readonly variancePath: Float64Array;
  /** The share of the step path's usual squared length that it has yet to gain, having begun at 0. */
  readonly cold: number;
}

interface CmaBatch {
  readonly centre: Vector;
  /** The σ of each gene. */
  readonly spreads: Float64Array;
  readonly firstPlace: number;
  readonly key: StreamKey;
}

export type CmaSettings = {
  readonly population: number;
  /** The first step size. */
  readonly sigma: number;
};

/** `step` and each variance stay within these, so that a flat or noisy task reaches neither 0 nor infinity. */
export const LEAST = 1e-20;
export const MOST = 1e10;

function init(scales: Float64Array): CmaState {
  const zeros = new Float64Array(scales.length);
  return {
    centre: null,
    step: 1,
    variances: scales.map((scale) => scale * scale),
    stepPath: zeros,
    variancePath: zeros,
    cold: 1,
  };
}

function ask(
  { centre, step, variances }: CmaState,
  _last: Scored,
  { seed, generation }: Turn<CmaSettings>,
): Offspring<CmaBatch> {
  const key = streamKey(seed, generation, 'children');
  const children = (firstPlace: number): CmaBatch => ({
    centre: (centre as Vector).slice(),
    spreads: variances.map((variance) => step * Math.sqrt(variance)),
    firstPlace,
    key,
  });
  return { survivors: [], parents: null, children };
}

function make({ centre, spreads, firstPlace, key }: CmaBatch, into: readonly Vector[]): void {
  into.forEach((child, index) => {
    child.set(centre);
    if (firstPlace + index === 0) return;
    const rng = stream(key, firstPlace + index);
    for (let gene = 0; gene < child.length; gene++) {
      child[gene] = clamp(child[gene] + spreads[gene] * gaussian(rng), -GENE_LIMIT, GENE_LIMIT);
    }
  });
}

function tell(before: CmaState, { genomes, scores }: Scored, { settings }: Turn<CmaSettings>): Told<CmaState> {
  if (!before.centre) {
    const centre = genomes[topIndexes(scores, 1)[0]].slice();
    return { state: { ...before, centre, step: settings.sigma } };
  }
  const samples = rankIndexes(scores.subarray(1)).map((index) => genomes[index + 1]);
  return { state: update(before, before.centre, samples), favourite: 0 };
}

export const cma: Optimizer<CmaSettings, CmaState, CmaBatch> = {
  label: 'CMA-ES',
  name: 'CMA-ES',
  method:
    'It keeps a bell curve over brains. Each generation it draws samples from it, moves its centre towards the better half, and adapts its width for each gene.',
  gist: 'The next are drawn around the better half.',
  encoding: 'vector',
  rows: {
    population,
    sigma: {
      kind: 'number',
      label: 'First step σ',
      meaning: 'How widely CMA-ES samples when it begins. It then adapts this by itself.',
      default: 0.5,
      min: 0.001,
      max: 10,
      slider: { max: 3, step: 0.05 },
    },
  },
  init,
  forget: (state) => state,
  ask,
  make,
  tell,
  describeChild(place, _settings, fresh) {
    if (place > 0)
      return 'This agent is one of those samples: the centre, with a random nudge to every gene. It has no parents of its own.';
    const role = fresh
      ? ' It stands as champion even when a sample scores more, as the top score on a few cases is largely luck.'
      : '';
    return `This agent is the centre itself, with no nudge: the best guess of the search so far. It has no parents of its own.${role}`;
  },
};

/** `samples` are in order, best first. */
function update(before: CmaState, from: Vector, samples: readonly Vector[]): CmaState {
  const { step, variances } = before;
  const n = from.length;
  const weights = weightsOf(samples.length);
  const rates = ratesOf(n, 1 / sum(weights.map((weight) => weight * weight)));

  // The weighted mean and mean square of the better half's moves, in steps.
  const move = new Float64Array(n);
  const squares = new Float64Array(n);
  weights.forEach((weight, rank) => {
    const sample = samples[rank];
    for (let gene = 0; gene < n; gene++) {
      const moved = (sample[gene] - from[gene]) / step;
      move[gene] += weight * moved;
      squares[gene] += weight * moved * moved;
    }
  });

  const follow = (rate: number, old: number, moved: number): number =>
    (1 - rate) * old + Math.sqrt(rate * (2 - rate) * rates.selected) * moved;
  const stepPath = before.stepPath.map((old, gene) =>
    follow(rates.stepPath, old, move[gene] / Math.sqrt(variances[gene])),
  );
  const cold = before.cold * (1 - rates.stepPath) * (1 - rates.stepPath);
  const usualLength = Math.sqrt(n) * (1 - 1 / (4 * n) + 1 / (21 * n * n));
  const length = Math.sqrt(sum(stepPath.map((value) => value * value))) / usualLength;
  // While the step is growing fast, the variances wait for it.
  const waits = length / Math.sqrt(1 - cold) >= 1.4 + 2 / (n + 1);
  const variancePath = before.variancePath.map((old, gene) => follow(rates.variancePath, old, waits ? 0 : move[gene]));
  const kept = 1 - rates.one - rates.many + (waits ? rates.one * rates.variancePath * (2 - rates.variancePath) : 0);
  const learned = (gene: number): number =>
    rates.one * variancePath[gene] * variancePath[gene] + rates.many * squares[gene];

  return {
    centre: from.map((value, gene) => value + step * move[gene]),
    step: clamp(step * exp(Math.min((rates.stepPath / rates.damping) * (length - 1), 1)), LEAST, MOST),
    variances: variances.map((old, gene) => clamp(kept * old + learned(gene), LEAST, MOST)),
    stepPath,
    variancePath,
    cold,
  };
}

function weightsOf(samples: number): number[] {
  const parents = Math.max(samples >> 1, 1);
  const weights = Array.from({ length: parents }, (_, rank) => log(parents + 0.5) - log(rank + 1));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The tutorial's c_σ, d_σ, c_c, c_1 and c_μ, from μ_eff. A diagonal can be learned (n + 2) / 3 times as fast. */
function ratesOf(n: number, selected: number) {
  const faster = (n + 2) / 3;
  const stepPath = (selected + 2) / (n + selected + 5);
  const one = Math.min((faster * 2) / ((n + 1.3) * (n + 1.3) + selected), 1);
  return {
    selected,
    stepPath,
    damping: 1 + 2 * Math.max(Math.sqrt(Math.max(selected - 1, 0) / (n + 1)) - 1, 0) + stepPath,
    variancePath: (4 + selected / n) / (n + 4 + (2 * selected) / n),
    one,
    many: clamp((faster * 2 * (selected - 2 + 1 / selected)) / ((n + 2) * (n + 2) + selected), 0, 1 - one),
  };
}
