/** Each optimiser against random search, with each lab's defaults. They were tuned on seeds above 100. */
import { compare, type Difference } from '../src/core/experiment/compare';
import { seedsFrom, specsOf } from '../src/core/experiment/plan';
import { carryOut, type RunResult } from '../src/core/experiment/result';
import type { ChoiceSetting } from '../src/core/settings';
import { median } from '../src/core/statistics';
import type { Task } from '../src/core/training/task';
import { creature } from '../src/labs/creature/task';
import { platformer } from '../src/labs/platformer/task';
import { note } from './measure';

const TASKS = { platformer, creature };
const BASELINE = 'random';
const GENERATIONS = 40;

export async function optimizers(lab: keyof typeof TASKS): Promise<void> {
  const task = TASKS[lab] as Task;
  const { optimizer, population } = task.table.rows;
  const names = [...new Set([BASELINE, ...Object.keys((optimizer as ChoiceSetting).options)])];
  const variants = names.map((name) => ({ name, settings: { optimizer: name } }));
  const budget = GENERATIONS * Number(population.default);
  const results: RunResult[] = [];
  for (const spec of specsOf({ lab, length: { budget }, variants, seeds: seedsFrom(1, 20) })) {
    results.push(await carryOut(task, spec));
  }
  const { standings = [], differences = [] } = compare(names, results) ?? {};
  console.log(`${budget} attempts, 20 seeds: median best; runs that succeed; mean lead over ${BASELINE}`);
  for (const { name, values, successes } of standings) {
    const lead = differences.filter((difference) => difference.name === name).map(describeLead);
    note(name, [`${median(values).toFixed(1)} ${task.metric.unit}`, successes, ...lead].join('; '));
  }
}

function describeLead({ mean, interval, ahead, behind, finding }: Difference): string {
  const verdict = mean > 0 && ahead > behind ? `met${finding === 'higher' ? '' : ', but could be luck'}` : 'MISSED';
  return `${mean.toFixed(1)} (${interval?.map((end) => end.toFixed(1)).join(' to ')}), on ${ahead} seeds. target ahead: ${verdict}`;
}
