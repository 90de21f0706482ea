import workerpool from 'workerpool';
import { encodeLevel } from '../../../core/platform/level-code';
import { birthOf } from '../../../core/training/individual';
import { Kernel } from '../kernel/kernel';
import { evolveChallenge } from '../model/levels/evolving/challenge';
import { scene } from '../scene';
import type { ChallengeQuestion, Found } from './challenge';

const PROGRESS_MS = 100;

const kernel = new Kernel();

function answer({ layout, agent, settings, seed }: ChallengeQuestion): Found | null {
  const search = evolveChallenge(layout, (level) => kernel.trace(agent.genome, level, settings), settings, seed);
  for (let told = performance.now(); ; ) {
    const { done, value } = search.next();
    if (done) {
      if (!value) return null;
      const staged = { ...settings, level: encodeLevel(value.layout), levelsPerGeneration: 0 };
      const turn = { seed, generation: birthOf(agent.id).generation, settings: staged };
      return { ...value, scene: scene(agent, null, turn) };
    }
    if (performance.now() - told < PROGRESS_MS) continue;
    workerpool.workerEmit(value);
    told = performance.now();
  }
}

workerpool.worker({ answer });
