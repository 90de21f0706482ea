/** The platformer as the training loop sees it: the pure model, joined to the kernel. */

import { runEpisode } from '../../core/episode';
import { diversityOf } from '../../core/neural/genome';
import { stretchAround } from '../../core/training/metric';
import { fieldOf } from '../../core/training/population';
import type { Run } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import type { Turn } from '../../core/turn';
import { fastBreeder } from '../../kernels/breeder';
import { breedCases } from './level-pool';
import { attempt, blueprintOf, nodeName } from './model/agent/attempt';
import { BEHAVIOUR, behaviourOf, RECORDED } from './model/agent/behaviour';
import { countEndings } from './model/agent/census';
import type { Archetype } from './model/agent/founders';
import { ARCHETYPES, archetypeOf, drawFounder, geneScales } from './model/agent/founders';
import { episodeSettings, policy } from './model/agent/policy';
import { GENERATED } from './model/levels/extent';
import { levelOf } from './model/levels/levels';
import { platformerMetric } from './model/metric';
import { platformerRace } from './model/race';
import { platformerRules } from './model/rules';
import type { PlatformerSettings } from './model/settings';
import type { PlatformerTypes } from './model/types';
import { scene } from './scene';
import { evaluate, tryOn } from './scoring';
import { tryUnseen } from './unseen';

export const platformer: Task<PlatformerTypes> = {
  ...platformerRules,
  blueprint: blueprintOf,
  nodeName,
  behaviour: behaviourOf,
  measures: RECORDED,
  scoringOf: (settings) => [platformerMetric.scale(settings), settings.decideEvery, settings.patience].join('/'),
  evaluate,
  trials(genome, turn) {
    const { settings } = turn;
    const result = runEpisode(attempt(levelOf(turn), genome, settings));
    const level = settings.level === GENERATED ? `seed ${settings.levelSeed}` : 'own level';
    return [{ level, ...result, finished: result.ending === 'goal' }];
  },
  scene,
  tryOn,
  breedCases,
  unseen: tryUnseen,
  countFinished: ({ scores, measures }, { levelsPerGeneration }) =>
    fieldOf(measures, scores.length, RECORDED.indexOf('finishes')).filter(
      (count) => count === Math.max(levelsPerGeneration, 1),
    ).length,
  founders: {
    kinds: ARCHETYPES,
    kindOf: (place, { start }) => ARCHETYPES.indexOf(archetypeOf(place, start) as Archetype),
    draw: drawFounder,
    scales: geneScales,
  },
  policy,
  episodeSettings,
  searchKeys: ['start', 'evolveLevels', 'screenedLevels', 'pieceReach', 'secondHidden'],
  race: platformerRace,
  fastBreeder,
  figures: {
    of: ({ genomes, measures, behaviours }, turn) => ({
      diversity: diversityOf(genomes),
      graves: countEndings(
        fieldOf(measures, genomes.length, RECORDED.indexOf('ending')),
        fieldOf(behaviours, genomes.length, BEHAVIOUR.column),
        levelOf(turn).world.width,
      ),
    }),
    kinds: { diversity: 'amount', graves: 'counts' },
  },
  summary: (run, turn) => ({ firstFinish: firstFinishOf(run, turn) }),
};

/** On the present level, or since the levels have been fresh. The state's own counts any level that the run has had. */
function firstFinishOf(run: Run<PlatformerTypes>, { generation, settings }: Turn<PlatformerSettings>): number | null {
  if (settings.levelsPerGeneration === 0) return run.firstSolved;
  const { first } = stretchAround(run.recipe, generation, (each) => String(each.levelsPerGeneration > 0));
  const ever = run.state?.firstFinish ?? null;
  if (ever === null || ever >= first) return ever;
  return run.rows.find((row) => row.generation >= first && row.finished > 0)?.generation ?? null;
}
