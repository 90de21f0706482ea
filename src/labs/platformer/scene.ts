/** A generation as the stage replays it. */

import { hasFormula } from '../../core/formula/progress';
import { isVector } from '../../core/neural/genome';
import { spreadIndexes } from '../../core/statistics';
import { rescored } from '../../core/training/champion';
import type { Champion } from '../../core/training/individual';
import { birthOf } from '../../core/training/individual';
import type { State } from '../../core/training/state';
import type { Turn } from '../../core/turn';
import { Kernel } from './kernel/kernel';
import type { Archetype } from './model/agent/founders';
import { archetypeOf } from './model/agent/founders';
import { levelOf } from './model/levels/levels';
import type { PlatformerSettings } from './model/settings';
import type { PlatformerScene } from './model/types';

const MAX_GHOSTS = 200;

const kernel = new Kernel();

export function scene(agent: Champion, state: State | null, turn: Turn<PlatformerSettings>): PlatformerScene {
  const { generation, settings } = turn;
  const level = levelOf(turn);
  const founderKind = (id: number): Archetype | null =>
    birthOf(id).generation === 0 && isVector(agent.genome) ? archetypeOf(birthOf(id).place, settings.start) : null;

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
  const [result] = kernel.results(agent.genome, [level], settings);
  const champion = settings.levelsPerGeneration > 0 ? rescored(agent, result) : agent;
  const split = hasFormula(settings) && {
    formula: { source: settings.fitness, measures: kernel.measures(agent.genome, level, settings) },
  };
  return {
    generation,
    champion,
    archetype: founderKind(agent.id),
    ending,
    path,
    frames: result.frames,
    level,
    settings,
    ghosts,
    ...split,
  };
}
