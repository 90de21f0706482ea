import { type Command, Option } from 'commander';
import { InputError, quote } from '../core/input-error';
import { MAX_GENERATION, MAX_SEED, settingsAt, withChanges } from '../core/recipe';
import { formatSaved } from '../core/saved';
import { defaults, parseValue, preset, type Setting, withSettings } from '../core/settings';
import type { Evolution, Pool } from '../core/training/evolution';
import { formatLogLine } from '../core/training/history';
import { advanceRun, hashRun, newRun, type Run, turnOf } from '../core/training/run';
import { saveRun } from '../core/training/saved-run';
import { encodeBody } from '../labs/creature/model/body/code';
import { loadEvolution } from '../labs/evolutions';
import { BODY_MEANING, readBody } from './body';
import { checkWritable, writeWhole } from './files';
import { MAX_WORKERS, withPool } from './node-pool';
import { jsonOption, printJson, show, wholeOption } from './options';
import { Progress } from './progress';
import { readRunFile } from './run-file';

interface Options {
  readonly seed?: number;
  readonly generations?: number;
  readonly seconds?: number;
  readonly preset?: string;
  readonly set?: readonly [key: string, text: string][];
  readonly body?: string;
  readonly workers?: number;
  readonly resume?: string;
  readonly out?: string;
  readonly json?: boolean;
}

const USUAL_SEED = 1;
const USUAL_GENERATIONS = 100;
const SECONDS: Setting = { kind: 'number', label: 'Seconds', meaning: '', default: 1, min: 0, max: 31_536_000 };

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('train a lab without the page')
    .argument('<lab>')
    .addOption(wholeOption('--seed <N>', `the run's seed (default: ${USUAL_SEED})`, 0, MAX_SEED))
    .addOption(wholeOption('--generations <N>', `how many (default: ${USUAL_GENERATIONS})`, 1, MAX_GENERATION))
    .addOption(
      new Option('--seconds <N>', 'stop after the generation in which this time runs out').argParser((text) =>
        parseValue('--seconds', SECONDS, text),
      ),
    )
    .option('--preset <NAME>', 'start from a named set of settings')
    .option('--set <KEY=VALUE>', 'change a setting; may be repeated', collectAssignment)
    .option('--body <NAME|FILE>', `for the creature lab: ${BODY_MEANING}`)
    .addOption(wholeOption('--workers <N>', 'worker threads (default: one a core)', 1, MAX_WORKERS))
    .addOption(
      new Option('--resume <RUN>', 'go on from a saved or shipped run, with --set and --body from then on').conflicts([
        'seed',
        'preset',
      ]),
    )
    .option('--out <RUN>', 'save the run to this file')
    .addOption(jsonOption())
    .action(async (lab: string, given: Options) => {
      const evolution = await loadEvolution(lab);
      const options = await withBody(lab, given);
      const run =
        options.resume === undefined ? freshRun(evolution, options) : await resumedRun(lab, options.resume, options);
      if (options.out !== undefined) await checkWritable(options.out);
      await withPool(lab, options.workers, (pool) => train(evolution, pool, run, options));
    });
}

/** `--body` is a way to give the setting `body`. */
async function withBody(lab: string, options: Options): Promise<Options> {
  const { body, set = [] } = options;
  if (body === undefined) return options;
  if (lab !== 'creature') throw new InputError(`--body is for the creature lab, not for ${lab}.`);
  if (set.some(([key]) => key === 'body')) throw new InputError('Give either --body or --set body=, not both.');
  return { ...options, set: [...set, ['body', encodeBody(await readBody(body))]] };
}

function freshRun({ table }: Evolution, options: Options): Run {
  const base = options.preset === undefined ? defaults(table) : preset(table, options.preset);
  const settings = withSettings(table, base, options.set ?? []);
  return newRun({ seed: options.seed ?? USUAL_SEED, settings, changes: [] });
}

async function resumedRun(lab: string, path: string, { set = [] }: Options): Promise<Run> {
  const { evolution, run } = await readRunFile(path, lab);
  const settings = withSettings(evolution.table, settingsAt(run.recipe, run.generations), set);
  const changes = set.map(([key]) => ({ generation: run.generations, key, value: settings[key] }));
  return { ...run, recipe: withChanges(evolution.table, run.recipe, changes) };
}

function collectAssignment(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 0) throw new InputError(`--set takes KEY=VALUE, as in population=50, not ${quote(text)}.`);
  return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1)]];
}

async function train(evolution: Evolution, pool: Pool, from: Run, options: Options): Promise<void> {
  const generations = options.generations ?? (options.seconds === undefined ? USUAL_GENERATIONS : Infinity);
  const progress = new Progress(!options.json);
  let interrupted = false;
  const interrupt = (): void => {
    if (!interrupted) progress.log('Stopping after this generation.');
    interrupted = true;
  };
  process.on('SIGINT', interrupt);

  const began = performance.now();
  let run = from;
  let frames = 0;
  let seconds = 0;
  try {
    for (let done = 1; ; done++) {
      const step = await advanceRun(evolution, pool, run);
      const { generation, best, mean } = step.row;
      run = step.run;
      frames += step.frames;
      seconds = (performance.now() - began) / 1000;
      for (const line of step.log) progress.log(formatLogLine(line));
      if (options.json) printJson({ generation, best, mean, ...evolution.line(step.row) });
      const share = Math.max(done / generations, seconds / (options.seconds ?? Infinity));
      progress.update(share, `generation ${generation}, best ${best.toFixed(2)}`);
      if (interrupted || share >= 1) break;
      // A generation with no jobs never waits, and signals and output would not get their turn.
      if (step.frames === 0) await new Promise(setImmediate);
    }
    if (options.out !== undefined) await writeWhole(options.out, formatSaved(saveRun(evolution, run)));
  } finally {
    progress.stop();
    process.off('SIGINT', interrupt);
  }

  const summary = {
    lab: evolution.lab,
    seed: run.recipe.seed,
    generations: run.generations,
    ...evolution.summary(run.state, turnOf(run, run.generations - 1)),
    frames,
    seconds,
    hash: hashRun(run),
  };
  if (options.json) printJson({ summary: true, ...summary });
  else printSummary(summary);
}

function printSummary(summary: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(summary)) {
    const name = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
    console.log(`${name.padEnd(14)}${show(value)}`);
  }
}
