import type { Command } from 'commander';
import type { Lab } from '../../core/lab/lab';
import { MAX_WORKERS } from '../../workers/node-pool';
import { type ModuleOptions, moduleOption, openModules } from '../modules';
import { wholeOption } from '../terminal/options';
import { stopSignal } from '../terminal/stop-signal';

export function addWorkerCommand(program: Command, labs: readonly Lab[]): void {
  program
    .command('worker')
    .description("take a sweep's runs from a queue, until Ctrl-C")
    .requiredOption('--queue <URL>', 'a Redis server, as in redis://HOST:6379')
    .addOption(wholeOption('--workers <N>', 'runs at a time (default: one a core)', 1, MAX_WORKERS))
    .addOption(moduleOption())
    .action(async ({ queue, workers, ...options }: ModuleOptions & { queue: string; workers?: number }) => {
      const opened = await openModules(labs, options);
      const signal = stopSignal();
      const { takeRuns } = await import('../queue/take-runs');
      await takeRuns(opened, queue, workers, signal);
      // BullMQ would wait for ever for a server that is gone.
      process.exit(0);
    });
}
