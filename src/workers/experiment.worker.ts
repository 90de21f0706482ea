/** Does whole runs of an experiment, one at a time, in the browser and in Node. */
import workerpool from 'workerpool';
import type { RunOrder } from '../core/experiment/plan';
import { carryOut } from '../core/experiment/result';
import { loadEvolution } from '../labs/evolutions';

workerpool.worker({
  run: async (order: RunOrder) => carryOut(await loadEvolution(order.lab), order, workerpool.workerEmit),
});
