/** Does whole runs of the page's experiments, one at a time. */

import workerpool from 'workerpool';
import type { RunSpec } from '../core/experiment/plan';
import { carryOut } from '../core/experiment/result';
import { parseSetting } from '../core/settings';
import { LABS } from '../labs/labs';
import { loadLab } from './load-lab';

workerpool.worker({
  async run(spec: RunSpec, modules: readonly string[]) {
    const task = await loadLab(LABS, spec.lab, modules);
    // A kept experiment may be repeated when its optimiser is no longer served.
    parseSetting(task.table, 'optimizer', String(spec.variant.settings.optimizer));
    return carryOut(task, spec, workerpool.workerEmit);
  },
});
