import type { Result } from '../../../core/episode';
import type { TaskDefinition } from '../../../core/library/definitions';
import type { TaskFrame } from '../../../core/library/replay';
import type { DefinedScene } from '../../../core/library/task';
import { optimizerOf } from '../../../core/optimizers/optimizers';
import type { Settings } from '../../../core/settings';
import { formatScore } from '../../readouts/score';
import { describeNext } from '../../training/search-words';

/** Of an episode's last frame. */
export function endingOf({ solved, maxSteps }: TaskDefinition, { score, step }: TaskFrame): string {
  if (solved !== undefined && score >= solved) return 'Solved';
  return step === maxSteps ? 'Out of steps' : 'Done';
}

/** One plain line on the generation that is playing. */
export function describeScene({ generation }: DefinedScene, settings: Settings): string {
  const who =
    generation === 0
      ? `The best of ${settings.population} untrained brains. Nobody tells them what to do.`
      : `The best of ${settings.population} brains, under ${optimizerOf(settings).name}.`;
  return `${who} ${describeNext(settings)}`;
}

export function nameStage(scene: DefinedScene | null, result: Result | null, rivals: readonly unknown[]): string {
  if (!scene) return 'The stage, waiting for the first champion';
  const who = `An episode of generation ${scene.generation}${rivals.length > 0 ? `, beside ${rivals.length} more` : ''}`;
  return result
    ? `${who}. ${result.ending} at step ${result.frames}, with ${formatScore(result.score, 'points')}`
    : who;
}
