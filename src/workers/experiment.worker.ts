/** Does whole runs of the page's experiments, one at a time. */
import workerpool from 'workerpool';
import type { RunOrder } from '../core/experiment/plan';
import { carryOut } from '../core/experiment/result';
import { loadEvolution } from '../labs/evolutions';

workerpool.worker({
  run: async (order: RunOrder) => carryOut(await loadEvolution(order.lab), order, workerpool.workerEmit),
});
