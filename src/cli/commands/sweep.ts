import { dirname } from 'node:path';
import type { Command } from 'commander';
import type { SweepPlan } from '../../core/format/sweep';
import type { Lab } from '../../core/lab/lab';
import { defaults, idleNotes } from '../../core/settings';
import { counted, grouped } from '../../core/words';
import { MAX_WORKERS } from '../../workers/node-pool';
import { type TileOptions, tileOption } from '../files/tiles';
import type { LabCommands } from '../lab-command';
import { type ModuleOptions, moduleOption, openModules } from '../modules';
import { openFolder } from '../sweep/folder';
import { sweepLocally } from '../sweep/local';
import { readPlan } from '../sweep/plan-file';
import { planFiles } from '../sweep/plan-paths';
import { loadLab } from '../sweep/sweep-lab';
import { SweepTracker } from '../sweep/tracker';
import { jsonOption, printJson, show, wholeOption } from '../terminal/options';
import { PIPE_CLOSED, stopSignal } from '../terminal/stop-signal';

interface SweepOptions extends ModuleOptions, TileOptions {
  readonly out: string;
  readonly workers?: number;
  readonly queue?: string;
}

export function addSweepCommand(program: Command, builtIn: readonly Lab[], commands: LabCommands): void {
  program
    .command('sweep')
    .description('do many runs: every variant of a plan, on every seed')
    .argument('<plan>', 'JSON, as in {"lab": "platformer", "generations": 50, "seeds": 20, "vary": {"elites": [1, 5]}}')
    .requiredOption('--out <DIR>', 'the folder for the results; a sweep continues where it left off')
    .addOption(wholeOption('--workers <N>', 'runs at a time on this machine (default: one a core)', 1, MAX_WORKERS))
    .option('--queue <URL>', 'leave the runs to workers, through a Redis server: redis://HOST:6379')
    .addOption(tileOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (path: string, options: SweepOptions) => {
      const { labs, modules } = await openModules(builtIn, options);
      const plan = await readPlan(labs, path, planFiles(commands, dirname(path), options));
      const { table } = await loadLab(labs, plan.lab);
      const given = Object.entries({ ...plan.shared, ...plan.variants[0].varied });
      const all = plan.variants.map(({ settings }) => ({ ...defaults(table), ...settings }));
      for (const note of idleNotes(table, given, ...all)) console.error(note);
      const { queue, workers } = options;
      if (queue === undefined) {
        return sweep(plan, options, (tracker, signal) => sweepLocally(tracker, workers, signal, modules));
      }
      const sender = await (await import('../queue/send-runs')).RunSender.open(queue);
      if (workers !== undefined) console.error('With --queue, --workers does nothing here. Give it to each worker.');
      await sweep(plan, options, (tracker, signal) => sender.sweep(tracker, signal)).finally(() => sender.close());
    });
}

async function sweep(
  plan: SweepPlan,
  { out, json = false }: SweepOptions,
  doRuns: (tracker: SweepTracker, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  await openFolder(out, plan);
  const began = performance.now();
  const signal = stopSignal();
  const tracker = new SweepTracker(out, plan, json);
  let held = 0;
  try {
    for (const spec of tracker.specs) if (!signal.aborted && (await tracker.recall(spec))) held++;
    await doRuns(tracker, signal);
  } finally {
    tracker.close();
  }
  // A sweep that started at the same moment may have put its plan in the place of this one.
  await openFolder(out, plan);

  const summary = {
    runs: tracker.done,
    planned: tracker.specs.length,
    held,
    seconds: (performance.now() - began) / 1000,
  };
  if (json) printJson({ summary: true, lab: plan.lab, ...summary });
  if (tracker.open.size > 0) {
    console.error(`Stopped. ${tracker.standing()}`);
    if (signal.reason !== PIPE_CLOSED) process.exitCode = 1;
  } else if (!json) {
    const earlier = held > 0 ? `, ${grouped(held)} of them from before` : '';
    console.log(
      `${out} holds all ${counted(summary.runs, 'run')}${earlier}. It took ${show(summary.seconds)} seconds.`,
    );
    console.log(`For statistics and plots: evolarium report ${out}`);
  }
}
