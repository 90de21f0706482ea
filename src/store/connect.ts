import { createBirpc } from 'birpc';
import type { LabRules } from '../core/settings';
import type { LabTypes } from '../core/training/lab-types';
import { onFreeze } from '../persistence/freezing';
import type { PersistentTrainer } from '../persistence/persistent-trainer';
import { IS_PREVIEW } from '../persistence/preview';
import { workerFailure } from '../workers/failure';
import type { PageEvents } from '../workers/trainer';
import { startTrainerThread } from '../workers/trainer-thread';
import { createTraining, type Training } from './training';

/**
 * Gives a lab's training a worker of its own. Nothing runs until `open` or `load`. `dispose` ends that worker and its
 * pool, once the last save is written.
 */
export function connectTraining<L extends LabTypes>(rules: LabRules<L['settings']>, paused: boolean): Training<L> {
  let onAnswer: (message: unknown) => void;
  let hasFailed = false;
  const thread = startTrainerThread(
    rules.lab,
    {
      onMessage: (message) => onAnswer(message),
      onFailure() {
        hasFailed = true;
        rpc.$rejectPendingCalls(({ reject }) => reject(workerFailure()));
      },
    },
    IS_PREVIEW ? 1 : undefined,
  );
  const release = onFreeze(thread.terminate);
  const rpc = createBirpc<PersistentTrainer<L>, PageEvents>(
    { progress: (share, ticket) => training.progress(share, ticket) },
    {
      post(message) {
        if (hasFailed) throw workerFailure();
        thread.post(message);
      },
      on(receive) {
        onAnswer = receive;
      },
      timeout: -1,
    },
  );
  const training = createTraining(rules, rpc as PersistentTrainer<L>, null, paused);
  let saves: Promise<unknown> = Promise.resolve();
  return {
    ...training,
    save(newEntry) {
      const saving = training.save(newEntry);
      saves = Promise.allSettled([saves, saving]).then(() => {});
      return saving;
    },
    dispose() {
      training.dispose();
      saves.then(thread.terminate).then(release);
    },
  };
}
