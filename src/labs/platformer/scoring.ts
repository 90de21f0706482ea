/** The jobs that a pool worker does, on the kernel. */
import { Genome } from '../../core/neural/genome';
import type { GaOrder } from '../../core/optimizers/ga/ga';
import { OPTIMIZERS } from '../../core/optimizers/optimizers';
import { buildLevel, type Level } from '../../core/platform/level';
import { stream } from '../../core/rng';
import { mean, sum } from '../../core/statistics';
import type { Trial, Turn } from '../../core/training/evolution';
import { Breeder } from './kernel/breeder';
import { Kernel } from './kernel/kernel';
import { shapeOf } from './model/attempt';
import { drawFounder } from './model/founders';
import { generateLevel } from './model/generator';
import { levelOf, levelsIn, type SeededLevel, take } from './model/levels';
import type { PlatformerSettings } from './model/settings';
import type { BroodJob, BroodResult, ExamJob, ExamResult } from './model/types';

/** Generated levels, ready to play. */
export interface Course {
  readonly seeds: readonly number[];
  readonly levels: readonly Level[];
}

// A kernel keeps the tables of the levels that it played last, so each kind of work has its own.
const kernels = { brood: new Kernel(), screening: new Kernel(), validation: new Kernel() };
const breeder = new Breeder();
let lastFresh = { key: '', levels: [] as readonly Level[] };
let validation: Course = { seeds: [], levels: [] };

export function work(job: BroodJob | ExamJob): BroodResult | ExamResult {
  return 'genome' in job ? examine(job) : scoreBrood(job);
}

export function courseOf(levels: readonly SeededLevel[]): Course {
  return { seeds: levels.map(({ seed }) => seed), levels: levels.map(({ layout }) => buildLevel(layout)) };
}

/** How a genome does on the validation levels. */
export function validate(genome: Genome, settings: PlatformerSettings): Trial[] {
  return kernels.validation.results(genome, validationCourse(settings).levels, settings).map((result, index) => ({
    level: `seed ${validation.seeds[index]}`,
    ...result,
    finished: result.ending === 'goal',
  }));
}

function validationCourse({ validationLevels }: PlatformerSettings): Course {
  if (validation.seeds.length !== validationLevels)
    validation = courseOf(take(levelsIn('validation'), validationLevels));
  return validation;
}

function examine({ kind, turn, genome }: ExamJob): ExamResult {
  const { settings } = turn;
  const { seeds, levels } =
    kind === 'validation'
      ? validationCourse(settings)
      : courseOf(take(levelsIn('training', turn, kind), settings.screenedLevels));
  const results = kernels[kind].results(genome, levels, settings);
  return {
    score: mean(results.map(({ score }) => score)),
    failed: seeds.filter((_, index) => results[index].ending !== 'goal'),
    frames: sum(results.map(({ frames }) => frames)),
  };
}

function scoreBrood(job: BroodJob): BroodResult {
  const { settings } = job.turn;
  const genes = Genome.length(shapeOf(settings));
  const packed = genomesOf(job, genes);
  return {
    genomes: packed,
    ...kernels.brood.score(Genome.unpack(packed, genes), levelsOf(job.turn, job.hardLevels), settings),
  };
}

/** Fresh levels, of which the last give way to the hard ones that screening found. */
function levelsOf(turn: Turn<PlatformerSettings>, hardLevels: readonly number[]): readonly Level[] {
  const count = turn.settings.levelsPerGeneration;
  if (count === 0) return [levelOf(turn)];
  const hard = hardLevels.slice(0, count - 1);
  const key = [turn.seed, turn.generation, count, ...hard].join();
  if (key !== lastFresh.key) {
    const drawn = take(levelsIn('training', turn), count - hard.length).map(({ layout }) => layout);
    lastFresh = { key, levels: [...drawn, ...hard.map(generateLevel)].map((layout) => buildLevel(layout)) };
  }
  return lastFresh.levels;
}

function genomesOf(job: BroodJob, genes: number): Float64Array {
  const { settings } = job.turn;
  if (job.kind === 'survivors') return job.genomes;
  if (job.kind === 'children' && settings.optimizer === 'ga') return breeder.make(job as BroodJob & GaOrder, genes);
  const packed = new Float64Array(job.count * genes);
  const genomes = Genome.unpack(packed, genes);
  if (job.kind === 'children') OPTIMIZERS[settings.optimizer].make(job, genomes);
  else {
    for (const [index, genome] of genomes.entries()) {
      drawFounder(stream(job.key, job.firstPlace + index), job.firstPlace + index, settings, genome);
    }
  }
  return packed;
}
