/** The platformer as the training loop sees it: the pure model, joined to the kernel. */
import { Genome } from '../../core/neural/genome';
import { stream } from '../../core/rng';
import { spreadIndexes } from '../../core/statistics';
import { runTask } from '../../core/task';
import type { Evolution, Turn } from '../../core/training/evolution';
import { birthOf } from '../../core/training/individual';
import { Breeder } from './kernel/breeder';
import { Kernel } from './kernel/kernel';
import { attempt, shapeOf } from './model/attempt';
import { type Archetype, archetypeOf, drawFounder } from './model/founders';
import { planGeneration } from './model/generation';
import { levelOf } from './model/levels';
import { cutParts, partsOf } from './model/parts';
import { type PlatformerSettings, platformerRules } from './model/settings';
import type { Agent, Job, JobResult, PlatformerScene, PlatformerState, PlatformerTypes } from './model/types';
import { whyQuestions } from './model/why';

const MAX_GHOSTS = 200;

const kernel = new Kernel();
const breeder = new Breeder();

function work(job: Job): JobResult {
  const { settings } = job;
  const genes = Genome.length(shapeOf(settings));
  const packed = genomesOf(job, genes);
  return { genomes: packed, ...kernel.score(Genome.unpack(packed, genes), [levelOf(settings)], settings) };
}

function genomesOf(job: Job, genes: number): Float64Array {
  if (job.kind === 'survivors') return job.genomes;
  if (job.kind === 'children') return breeder.make(job, genes);
  const packed = new Float64Array(job.count * genes);
  for (const [index, genome] of Genome.unpack(packed, genes).entries()) {
    const place = job.firstPlace + index;
    drawFounder(stream(job.key, place), archetypeOf(place, job.settings.start), job.settings.hidden, genome);
  }
  return packed;
}

function scene(champion: Agent, state: PlatformerState | null, turn: Turn<PlatformerSettings>): PlatformerScene {
  const { generation, settings } = turn;
  const level = levelOf(settings);
  const founderKind = (id: number): Archetype | null =>
    birthOf(id).generation === 0 ? archetypeOf(birthOf(id).place, settings.start) : null;

  const { ids = [], genomes = [] } = state?.population ?? {};
  // Founders take turns by archetype, so an even spread of them could miss one. Their first places hold all three.
  const places = spreadIndexes(generation === 0 ? Math.min(ids.length, MAX_GHOSTS) : ids.length, MAX_GHOSTS);
  const ghosts = places
    .filter((place) => ids[place] !== champion.id)
    .map((place) => ({
      ...kernel.trace(genomes[place], level, settings),
      archetype: generation === 0 ? founderKind(ids[place]) : null,
    }));

  const { path, ending } = kernel.trace(champion.genome, level, settings);
  const frames = path.length / 2 - 1;
  return { generation, champion, archetype: founderKind(champion.id), ending, path, frames, level, settings, ghosts };
}

export const platformer: Evolution<PlatformerTypes> = {
  ...platformerRules,
  plan: planGeneration,
  work,
  scene,
  best: (state) => state.best,
  trials({ genome }, { settings }) {
    const result = runTask(attempt(levelOf(settings), genome, settings));
    return [{ level: `seed ${settings.levelSeed}`, ...result, finished: result.ending === 'goal' }];
  },
  parts: (_champion, { settings }) => partsOf(settings),
  without(champion, keys, { settings }) {
    const genome = cutParts(champion.genome, keys, settings);
    return { ...champion, genome, score: kernel.score([genome], [levelOf(settings)], settings).scores[0] };
  },
  questions: whyQuestions,
  line: ({ finished, boosted }) => ({ finished, boosted }),
  summary: ({ best, firstFinish }) => ({ best: best.score, firstFinish }),
};
