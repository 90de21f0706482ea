/** What a sweep and its workers say to each other. A job is a recipe and nothing else: no code and no path. */

import type { Redis } from 'ioredis';
import type { RunSpec } from '../../core/experiment/plan';
import { hashedSettings } from '../../core/format/hash';
import { checkModules, modulesOf } from '../../core/format/modules';
import { restoreJob } from '../../core/format/sweep';
import { InputError } from '../../core/input-error';
import type { Lab } from '../../core/lab/lab';
import { MAX_SEED } from '../../core/recipe';
import { defaults, parseWhole, withSettings } from '../../core/settings';
import { loadLab, readRunLength } from '../sweep/sweep-lab';

export const QUEUE_NAME = 'sweeps';
export const QUEUE_PREFIX = 'evolarium';
/** Starts the reason of a job that a worker would not take, as against one that broke down. */
export const REFUSAL = 'refused: ';
/** Starts that of one whose module threw, or returned something wrong. */
export const FAULT = 'fault: ';

/** Takes a job apart, trusting none of it. */
export async function specOfJob(labs: readonly Lab[], data: unknown): Promise<RunSpec> {
  const job = restoreJob(data);
  if (!labs.some(({ id }) => id === job.lab)) checkModules(job, null);
  const own = await loadLab(labs, job.lab);
  checkModules(job, own);
  const optimizer = job.settings.optimizer ?? defaults(own.table).optimizer;
  if (modulesOf(own, [optimizer]).modules?.length !== job.modules?.length) {
    throw new InputError('This job does not name the modules that its run would use here.');
  }
  const { lab, rules, table } = own;
  if (job.rules !== rules) {
    throw new InputError(`The sweep has rules version ${job.rules} of ${lab}, and the worker has version ${rules}.`);
  }
  const missing = Object.keys(hashedSettings(own, defaults(table))).find((key) => !Object.hasOwn(job.settings, key));
  if (missing) throw new InputError(`In this job, settings.${missing} is missing.`);
  const entries = Object.entries(job.settings).map(([key, value]) => [key, String(value)] as const);
  return {
    lab,
    ...readRunLength(own, job),
    variant: { name: '', settings: withSettings(table, defaults(table), entries) },
    seed: parseWhole('seed', String(job.seed), 0, MAX_SEED),
  };
}

export function keyOf(name: string): string {
  return `${QUEUE_PREFIX}:${QUEUE_NAME}:${name}`;
}

// One script, so that no other sweep can add a job between the look and the removal. BullMQ's own `obliterate` pauses
// the queue first, which would halt the others.
const TIDY = `
  if redis.call('EXISTS', unpack(KEYS, 1, 4)) == 0 then redis.call('DEL', unpack(KEYS, 5)) end`;
const JOB_LISTS = ['wait', 'active', 'completed', 'failed'];
const BOOKKEEPING = ['events', 'id', 'marker', 'meta', 'stalled', 'stalled-check', 'workers'];

/** Removes the queue's own keys, if it holds no job. BullMQ makes them again when it needs them. */
export async function tidyQueue(client: Redis): Promise<void> {
  const keys = [...JOB_LISTS, ...BOOKKEEPING].map(keyOf);
  await client.eval(TIDY, keys.length, keys);
}
