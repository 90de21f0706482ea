/** The platformer as the training loop sees it: the pure model, joined to the kernel. */

import { stretchAround } from '../../core/experiment/yardstick';
import { platformerRunSchema } from '../../core/format/platformer';
import { Genome } from '../../core/neural/genome';
import { mean, spreadIndexes } from '../../core/statistics';
import { runTask } from '../../core/task';
import type { Evolution, Turn } from '../../core/training/evolution';
import { birthOf } from '../../core/training/individual';
import type { Run } from '../../core/training/run';
import { Kernel } from './kernel/kernel';
import { attempt, shapeOf } from './model/attempt';
import { ARCHETYPES, type Archetype, archetypeOf } from './model/founders';
import { planGeneration } from './model/generation';
import { GENERATED, levelOf } from './model/levels';
import { cutParts, partsOf } from './model/parts';
import { type PlatformerSettings, platformerRules } from './model/settings';
import type { Agent, PlatformerScene, PlatformerState, PlatformerTypes } from './model/types';
import { whyQuestions } from './model/why';
import { PASS_SHARE, platformerYardstick } from './model/yardstick';
import { validate, work } from './scoring';
import { tryUnseen, unseenQuestions } from './unseen';

const MAX_GHOSTS = 200;

const kernel = new Kernel();

function scene(agent: Agent, state: PlatformerState | null, turn: Turn<PlatformerSettings>): PlatformerScene {
  const { generation, settings } = turn;
  const level = levelOf(turn);
  const founderKind = (id: number): Archetype | null =>
    birthOf(id).generation === 0 ? archetypeOf(birthOf(id).place, settings.start) : null;

  const { ids = [], genomes = [] } = state?.population ?? {};
  // Founders take turns by archetype, so an even spread of them could miss one. Their first places hold all three.
  const places = spreadIndexes(generation === 0 ? Math.min(ids.length, MAX_GHOSTS) : ids.length, MAX_GHOSTS);
  const ghosts = places
    .filter((place) => ids[place] !== agent.id)
    .map((place) => ({
      ...kernel.trace(genomes[place], level, settings),
      archetype: generation === 0 ? founderKind(ids[place]) : null,
    }));

  const { path, ending } = kernel.trace(agent.genome, level, settings);
  const [{ score, frames }] = kernel.results(agent.genome, [level], settings);
  const champion = settings.levelsPerGeneration > 0 ? { ...agent, score } : agent;
  return { generation, champion, archetype: founderKind(agent.id), ending, path, frames, level, settings, ghosts };
}

/** A run on fresh levels has no level of its own, so the validation levels stand for its task. */
function scoreOf({ genome }: Pick<Agent, 'genome'>, turn: Turn<PlatformerSettings>): number {
  const { settings } = turn;
  const results =
    settings.levelsPerGeneration > 0 ? validate(genome, settings) : kernel.results(genome, [levelOf(turn)], settings);
  return mean(results.map(({ score }) => score));
}

export const platformer: Evolution<PlatformerTypes> = {
  ...platformerRules,
  schema: platformerRunSchema({
    table: platformerRules.table,
    archetypes: ARCHETYPES.length,
    genesOf: (settings) => Genome.length(shapeOf(settings)),
  }),
  plan: planGeneration,
  work,
  scene,
  best: (state) => state.best,
  trials({ genome }, turn) {
    const { settings } = turn;
    if (settings.levelsPerGeneration > 0) return validate(genome, settings);
    const result = runTask(attempt(levelOf(turn), genome, settings));
    const level = settings.level === GENERATED ? `seed ${settings.levelSeed}` : 'own level';
    return [{ level, ...result, finished: result.ending === 'goal' }];
  },
  parts: (_champion, { settings }) => partsOf(settings),
  without(champion, keys, turn) {
    const genome = cutParts(champion.genome, keys, turn.settings);
    return { ...champion, genome, score: scoreOf({ genome }, turn) };
  },
  questions: { ...whyQuestions, ...unseenQuestions },
  yardstick: platformerYardstick,
  standing({ best, validated }, turn) {
    if (validated !== null) return { best: best.score, succeeded: validated >= PASS_SHARE };
    const { settings } = turn;
    const trials =
      settings.levelsPerGeneration > 0
        ? validate(best.genome, settings)
        : kernel.results(best.genome, [levelOf(turn)], settings);
    const finished = trials.filter(({ ending }) => ending === 'goal').length;
    return { best: mean(trials.map(({ score }) => score)), succeeded: finished / trials.length >= PASS_SHARE };
  },
  unseen({ best }, recipe, count) {
    let finished = 0;
    for (const batch of tryUnseen(best.genome, recipe.settings, recipe, count))
      finished += batch.filter(({ ending }) => ending === 'goal').length;
    return finished / count;
  },
  line: ({ finished, boosted, validated }) => ({ finished, boosted, ...(validated !== null && { validated }) }),
  summary(run, turn) {
    const { best, validated } = run.state as PlatformerState;
    return {
      best: scoreOf(best, turn),
      firstFinish: firstFinishOf(run, turn),
      ...(validated !== null && { validated }),
    };
  },
};

/** On the present level, or since the levels have been fresh. The state's own counts any level that the run has had. */
function firstFinishOf(run: Run<PlatformerTypes>, { generation, settings }: Turn<PlatformerSettings>): number | null {
  if (settings.levelsPerGeneration === 0) return run.firstSolved;
  const { first } = stretchAround(run.recipe, generation, (each) => String(platformerYardstick.fresh(each)));
  const ever = run.state?.firstFinish ?? null;
  if (ever === null || ever >= first) return ever;
  return run.rows.find((row) => row.generation >= first && row.finished > 0)?.generation ?? null;
}
