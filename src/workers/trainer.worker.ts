/**
 * The page's training worker. Its name is its lab's, with `:N` for a pool of at most N, and then the URLs of any modules.
 * It starts the pool's workers itself.
 */

import { createBirpc } from 'birpc';
import type { LabTypes } from '../core/training/lab-types';
import { LABS } from '../labs/labs';
import { type PersistentTrainer, withPersistence } from '../persistence/persistent-trainer';
import evaluatorUrl from './evaluator.worker?worker&url';
import { loadLab } from './load-lab';
import { WorkerPool } from './pool';
import { createTrainer, type PageEvents } from './trainer';
import type { StartSignal } from './trainer-thread';

/** More would only slow the small generations that the page mostly runs. */
const MAX_WORKERS = 8;

const [head, ...modules] = self.name.split(' ');
const [lab, most = MAX_WORKERS] = head.split(':');

self.postMessage('making-pool' satisfies StartSignal);
const pool = new WorkerPool(evaluatorUrl, Math.min(navigator.hardwareConcurrency, Number(most)), modules);
self.postMessage('made-pool' satisfies StartSignal);

const trainer = loadLab(LABS, lab, modules).then((task) =>
  withPersistence(createTrainer(task, pool, (share, ticket) => page.progress(share, ticket))),
);

// Listening starts at once, so that no call is lost while the lab loads.
const page = createBirpc<PageEvents, object>(
  {},
  {
    post: (message) => self.postMessage(message),
    on: (receive) => self.addEventListener('message', (event) => receive(event.data)),
    // The wait is inside the call, so that a lab that cannot load fails the call and does not leave it open.
    resolver:
      (name) =>
      async (...args: unknown[]) =>
        Reflect.apply((await trainer)[name as keyof PersistentTrainer<LabTypes>], undefined, args),
    eventNames: ['progress'],
  },
);
