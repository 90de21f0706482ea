/** Does whole runs of the page's experiments, one at a time. */
import workerpool from 'workerpool';
import type { RunOrder } from '../core/experiment/plan';
import { carryOut } from '../core/experiment/result';
import { loadLab } from './load-lab';

workerpool.worker({
  run: async (order: RunOrder) => carryOut(await loadLab(order.lab), order, workerpool.workerEmit),
});
