/** A thread of `sweep` or `worker`. It does whole runs of any lab, one at a time. */

import workerpool from 'workerpool';
import type { RunSpec } from '../../core/experiment/plan';
import { carryOut } from '../../core/experiment/result';
import { loadStepper, loadTask } from '../../core/lab/lab';
import { LABS } from '../../labs/labs';
import { loadModules } from '../../workers/load-modules';
import { stepThrough } from './stepped-run';

workerpool.worker({
  async run(spec: RunSpec, modules: readonly string[]) {
    const labs = await loadModules(LABS, modules);
    const stepper = await loadStepper(labs, spec.lab);
    return stepper
      ? stepThrough(stepper, spec, workerpool.workerEmit)
      : carryOut(await loadTask(labs, spec.lab), spec, workerpool.workerEmit);
  },
});
