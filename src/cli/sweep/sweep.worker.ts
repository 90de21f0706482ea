/** A thread of `sweep` or `worker`. It does whole runs of any lab, one at a time. */
import workerpool from 'workerpool';
import type { RunOrder } from '../../core/experiment/plan';
import { carryOut } from '../../core/experiment/result';
import { loadStepper } from '../../labs/steppers';
import { loadTask } from '../../labs/tasks';
import { stepThrough } from './stepped-run';

workerpool.worker({
  async run(order: RunOrder) {
    const stepper = await loadStepper(order.lab);
    return stepper
      ? stepThrough(stepper, order, workerpool.workerEmit)
      : carryOut(await loadTask(order.lab), order, workerpool.workerEmit);
  },
});
