/**
 * The replays of a module's scenes, shared by the stage and the network. They run on the page's own thread, which is safe
 * from a step that never returns: the trainer has played each scene to its end.
 */
import { messageOf } from '../../core/input-error';
import type { TaskDefinition } from '../../core/library/definitions';
import { replayOf, type TaskFrame, type TaskReplay } from '../../core/library/replay';
import type { DefinedScene } from '../../core/library/task';
import { recordSignals, type Signals } from './stage/signals';

export interface Replays {
  readonly definition: TaskDefinition;
  networkOf(scene: DefinedScene): TaskReplay['network'];
  /** This and `signalsOf` give null for a scene whose replay has failed. */
  frameOf(scene: DefinedScene, step: number): TaskFrame | null;
  signalsOf(scene: DefinedScene): Signals | null;
  /** Calls the task's `draw`, and says whether that went well. Once it has thrown in a scene, it is left out there. */
  draw(scene: DefinedScene, paint: () => void): boolean;
}

interface Kept {
  readonly replay: TaskReplay;
  signals?: Signals;
  failed?: 'replay' | 'draw';
}

const UNREPEATABLE =
  'Take chance from random() alone, and keep all that changes in the state, so that an episode plays the same each time.';

/** `onFault` is told what the module's code did wrong. Nothing here throws because of it. */
export function createReplays(definition: TaskDefinition, onFault: (message: string) => void): Replays {
  const all = new WeakMap<DefinedScene, Kept>();

  function keptOf(scene: DefinedScene): Kept {
    const kept = all.get(scene) ?? { replay: replayOf(definition, scene) };
    all.set(scene, kept);
    return kept;
  }

  function attempt<T>(scene: DefinedScene, part: Kept['failed'], use: (kept: Kept) => T): T | null {
    const kept = keptOf(scene);
    if (kept.failed === 'replay' || kept.failed === part) return null;
    try {
      return use(kept);
    } catch (error) {
      kept.failed = part;
      onFault(messageOf(error));
      return null;
    }
  }

  return {
    definition,
    networkOf: (scene) => keptOf(scene).replay.network,
    frameOf: (scene, step) =>
      attempt(scene, 'replay', ({ replay }) => {
        const frame = replay.at(Math.min(step, scene.frames));
        if (step >= scene.frames && frame.score !== scene.score) {
          onFault(
            `${definition.name}: this replay scored ${frame.score}, and the trainer's ${scene.score}. ${UNREPEATABLE}`,
          );
        }
        return frame;
      }),
    signalsOf: (scene) => attempt(scene, 'replay', (kept) => (kept.signals ??= recordSignals(definition, scene))),
    draw: (scene, paint) => definition.draw !== undefined && attempt(scene, 'draw', paint) !== null,
  };
}
