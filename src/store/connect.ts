import { createBirpc } from 'birpc';
import type { LabRules, LabTypes } from '../core/training/evolution';
import type { Trainer } from '../workers/trainer';
import type { PageEvents } from '../workers/trainer.worker';
import { createTraining, type Training } from './training';

/**
 * Gives a lab's training a worker of its own. Nothing runs until `open` or `load`. `dispose` ends that worker and its
 * pool, once the last save is written.
 */
export function connectTraining<L extends LabTypes>(rules: LabRules<L['settings']>, paused: boolean): Training<L> {
  const worker = new Worker(new URL('../workers/trainer.worker.ts', import.meta.url), {
    type: 'module',
    name: rules.lab,
  });
  const rpc = createBirpc<Trainer<L>, PageEvents>(
    { progress: (share, ticket) => training.progress(share, ticket) },
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener('message', (event) => receive(event.data)),
      timeout: -1,
    },
  );
  worker.addEventListener('error', (event) => {
    rpc.$close(new Error(`The training worker stopped: ${event.message ?? 'its script did not load'}.`));
  });
  const training = createTraining(rules, rpc as Trainer<L>, null, paused);
  let saves: Promise<unknown> = Promise.resolve();
  return {
    ...training,
    save(draft) {
      const saving = training.save(draft);
      saves = Promise.allSettled([saves, saving]).then(() => {});
      return saving;
    },
    dispose() {
      training.dispose();
      saves.then(() => worker.terminate());
    },
  };
}
