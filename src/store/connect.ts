import { createBirpc } from 'birpc';
import type { LabRules, LabTypes } from '../core/training/evolution';
import type { Trainer } from '../workers/trainer';
import type { PageEvents } from '../workers/trainer.worker';
import type { Link } from './link';
import { createTraining, type Training } from './training';

/** Starts a lab's training in a worker of its own. `dispose` ends that worker and its pool. */
export function connectTraining<L extends LabTypes>(
  rules: LabRules<L['settings']>,
  link: Link<L['settings']>,
  paused: boolean,
): Training<L> {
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
  const training = createTraining(rules, rpc as Trainer<L>, link, paused);
  return {
    ...training,
    dispose() {
      training.dispose();
      worker.terminate();
    },
  };
}
