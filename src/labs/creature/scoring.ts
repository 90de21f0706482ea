/** Tries genomes on each set of courses. */
import { progressOf } from '../../core/formula/progress';
import { InputError } from '../../core/input-error';
import type { Genome } from '../../core/neural/genome';
import type { Recipe } from '../../core/recipe';
import { mean, sum } from '../../core/statistics';
import type { Results } from '../../core/training/population';
import type { SeededTrial, Trial } from '../../core/training/task';
import type { CaseSet } from '../../core/training/validation';
import type { Turn } from '../../core/turn';
import { runTrials } from './kernel/kernel';
import { decodeBody } from './model/body/code';
import { behaviourOf, gaitSpace } from './model/gait';
import { creatureMetric, isFinished } from './model/metric';
import type { CreatureSettings } from './model/settings';
import { onCourse, seedsIn, testSeeds, trialsIn } from './model/terrain/courses';
import { hasCourse, isGenerated, testTerrain } from './model/terrain/terrain';
import { creatureOf, creaturesOf, runTrial, type TrialResult } from './model/trial';

/** So many test courses are tried between two reports of progress. */
const BATCH = 20;

/** For each of the settings, which differ only in their course: the result of each genome. */
function tryAll(genomes: readonly Genome[], trials: readonly CreatureSettings[]): TrialResult[][] {
  return runTrials(creaturesOf(decodeBody(trials[0].body), genomes, trials[0]), trials);
}

/** On fresh courses, each figure is the mean of a genome's trials. */
export function evaluate(genomes: readonly Genome[], turn: Turn<CreatureSettings>): Results & { frames: number } {
  const { task } = turn.settings;
  const tried = tryAll(genomes, trialsIn(turn));
  const meanOf = (place: number, read: (result: TrialResult) => number): number =>
    tried.length === 1 ? read(tried[0][place]) : mean(tried.map((results) => read(results[place])));
  const { axes } = gaitSpace(task);
  return {
    scores: Float64Array.from(genomes, (_, place) => meanOf(place, ({ score }) => score)),
    behaviours: Float64Array.from(
      genomes.flatMap((_, place) => axes.map((_, axis) => meanOf(place, ({ gait }) => behaviourOf(task, gait)[axis]))),
    ),
    measures: Float64Array.from(genomes, (_, place) => meanOf(place, progressOf)),
    frames: sum(tried.flat().map(({ frames }) => frames)),
  };
}

export function trials(genome: Genome, turn: Turn<CreatureSettings>): Trial[] {
  const [shown] = trialsIn(turn);
  return [trialOf(runTrial(creatureOf(decodeBody(shown.body), genome, shown), shown), shown)];
}

/** No course is screened. */
export function tryOn(_set: CaseSet, genome: Genome, { settings }: Turn<CreatureSettings>): SeededTrial[] {
  return tryCourses(genome, settings, seedsIn('validation'), settings.validationCourses);
}

export function* tryUnseen(
  genome: Genome,
  settings: CreatureSettings,
  recipe: Recipe<CreatureSettings>,
  count: number,
): Generator<SeededTrial[]> {
  const refusal = creatureMetric.whyUntested?.(settings);
  if (refusal) throw new InputError(refusal);
  const tested = { ...settings, terrain: testTerrain(settings) };
  const seeds = testSeeds(recipe);
  for (let done = 0; done < count; done += BATCH)
    yield tryCourses(genome, tested, seeds, Math.min(BATCH, count - done));
}

function tryCourses(
  genome: Genome,
  settings: CreatureSettings,
  seeds: Iterator<number, never>,
  count: number,
): SeededTrial[] {
  const each = Array.from({ length: count }, () => onCourse(settings, seeds.next().value));
  return tryAll([genome], each).map(([result], index) => ({
    ...trialOf(result, each[index]),
    seed: each[index].terrainSeed,
  }));
}

function trialOf(result: TrialResult, settings: CreatureSettings): Trial {
  const { ending, score, progress, frames } = result;
  const drawnOrFlat = hasCourse(settings) ? 'own course' : settings.task;
  return {
    level: isGenerated(settings) ? `${settings.terrain} ${settings.terrainSeed}` : drawnOrFlat,
    ending,
    score,
    frames,
    finished: isFinished(result, settings),
    ...(progress !== undefined && { progress }),
  };
}
