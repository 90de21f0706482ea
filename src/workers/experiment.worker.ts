/** Does whole runs of the page's experiments, one at a time. */

import workerpool from 'workerpool';
import type { RunSpec } from '../core/experiment/plan';
import { carryOut } from '../core/experiment/result';
import { LABS } from '../labs/labs';
import { loadLab } from './load-lab';

workerpool.worker({
  run: async (spec: RunSpec, modules: readonly string[]) =>
    carryOut(await loadLab(LABS, spec.lab, modules), spec, workerpool.workerEmit),
});
