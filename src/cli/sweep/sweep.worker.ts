/** A thread of `sweep` or `worker`. It does whole runs of any lab, one at a time. */

import workerpool from 'workerpool';
import type { RunSpec } from '../../core/experiment/plan';
import { carryOut } from '../../core/experiment/result';
import { loadStepper, loadTask } from '../../core/lab/lab';
import { LABS } from '../../labs/labs';
import { stepThrough } from './stepped-run';

workerpool.worker({
  async run(spec: RunSpec) {
    const stepper = await loadStepper(LABS, spec.lab);
    return stepper
      ? stepThrough(stepper, spec, workerpool.workerEmit)
      : carryOut(await loadTask(LABS, spec.lab), spec, workerpool.workerEmit);
  },
});
