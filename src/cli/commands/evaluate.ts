import type { Command } from 'commander';
import { InputError } from '../../core/input-error';
import type { Lab } from '../../core/lab/lab';
import { isSolvable } from '../../core/library/rules';
import { settingsAt } from '../../core/recipe';
import type { Settings } from '../../core/settings';
import { shareInterval } from '../../core/statistics';
import { trialsOf } from '../../core/training/champion';
import { isFresh } from '../../core/training/metric';
import type { Task, Trial } from '../../core/training/task';
import { MAX_UNSEEN } from '../../core/training/validation';
import { fixed, grouped, percent } from '../../core/words';
import { trialSettings, underSettings } from '../evaluation-settings';
import { readChampion, runMeaning } from '../files/run-file';
import type { Expected } from '../files/run-link';
import { refuseTiles, type TileOptions, tileOption } from '../files/tiles';
import type { Case, LabCommands } from '../lab-command';
import { type ModuleOptions, moduleOption, openModules } from '../modules';
import { jsonOption, printJson, printTable, setOption, wholeOption } from '../terminal/options';
import { Progress } from '../terminal/progress';

/** Of more generated levels than this, a person is shown only the first so many that failed. */
const MAX_LISTED = 10;

type Subject = Awaited<ReturnType<typeof readChampion>>;

interface EvaluateOptions extends ModuleOptions, TileOptions {
  readonly unseen?: number;
  readonly set?: readonly [key: string, text: string][];
}

interface Asked {
  /** The settings that go with a `--set` that picks a level. */
  readonly implied: Settings;
  readonly cases: readonly Case[];
}

/** Trials of one kind, which get one table and one share. */
interface TrialSet {
  readonly batches: Iterable<readonly Trial[]>;
  /** For levels that are drawn from all generated ones, so that their share estimates something. */
  readonly sample?: { readonly name: string; readonly size: number };
}

interface Tally {
  finished: number;
  total: number;
  scoreSum: number;
}

export function addEvaluateCommand(program: Command, labs: readonly Lab[], commands: LabCommands): void {
  program
    .command('evaluate')
    .description("try a run's champion on its own task, under other settings, or on other levels")
    .argument('<run>', runMeaning(labs))
    .argument('[level-file...]', 'levels as text grids')
    .addOption(
      wholeOption('--unseen <N>', 'try it on this many levels or courses that it has never met', 1, MAX_UNSEEN),
    )
    .addOption(setOption())
    .addOption(tileOption())
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (source: string, paths: string[], options: EvaluateOptions) => {
      if (paths.length === 0) refuseTiles(options, 'Name one after the run.');
      const opened = await openModules(labs, options);
      let asked: Asked | undefined;
      const check = async ({ task, recipe, generations }: Expected): Promise<void> => {
        asked = await askedOf(commands, task, paths, options);
        trialSettings(task, { ...settingsAt(recipe, generations - 1), ...asked.implied }, options.set ?? []);
      };
      const trained = await readChampion(opened.labs, source, { ...opened, check });
      const sets = setsOf(trained, asked ?? (await askedOf(commands, trained.task, paths, options)), options);
      if (options.json) return printLines(sets);
      for (const [index, set] of sets.entries()) {
        if (index > 0) console.log();
        await (isSolvable(trained.task) ? printReport(set) : printScores(set));
      }
    });
}

/** Checks the arguments against the task, and reads the level files. */
async function askedOf(
  commands: LabCommands,
  task: Task,
  paths: readonly string[],
  { unseen, set = [], tile }: EvaluateOptions,
): Promise<Asked> {
  const { lab } = task;
  const caseKeys = commands.get(lab)?.caseKeys ?? {};
  const [named] = set.find(([key]) => Object.hasOwn(caseKeys, key)) ?? [];
  if (named && (paths.length > 0 || unseen !== undefined)) {
    const cases = casesOf(task);
    throw new InputError(`--set ${named} picks a ${cases.slice(0, -1)}, so it cannot go with level files or --unseen.`);
  }
  const readCases = commands.get(lab)?.readCases;
  if ((paths.length > 0 && !readCases) || (unseen !== undefined && !task.unseen)) {
    const able = [...commands].filter(([, command]) => command.readCases).map(([id]) => id);
    const given = paths.length > 0 ? 'Level files are' : '--unseen is';
    throw new InputError(`${given} for a run of the ${able.join(' or ')}, and this is a run of the ${lab} lab.`);
  }
  return {
    implied: named ? caseKeys[named] : {},
    cases: readCases && paths.length > 0 ? await readCases(paths, tile) : [],
  };
}

function setsOf(trained: Subject, { implied, cases }: Asked, { unseen, set = [] }: EvaluateOptions): TrialSet[] {
  const subject = { ...trained, ...underSettings(trained, set, implied) };
  if (cases.length === 0 && unseen === undefined) return [ownTask(subject)];
  return [
    ...(cases.length > 0 ? [onCases(subject, cases)] : []),
    ...(unseen === undefined
      ? []
      : [{ batches: onUnseen(subject, unseen), sample: { name: `unseen ${casesOf(subject.task)}`, size: unseen } }]),
  ];
}

function ownTask({ task, champion, turn }: Subject): TrialSet {
  const trials = trialsOf(task, champion, turn);
  if (!isFresh(task.metric, turn.settings)) return { batches: [trials] };
  const cases = casesOf(task);
  console.error(
    `This run trains on fresh ${cases}, so these are its validation ${cases}. The champion was picked on them, which ` +
      'flatters it. For a fair figure, add --unseen 1000.',
  );
  return { batches: [trials], sample: { name: `validation ${cases}`, size: trials.length } };
}

function casesOf({ module, metric }: Subject['task']): string {
  return module ? 'episodes' : (metric.caseName ?? 'levels');
}

function onCases({ task, champion, turn }: Subject, cases: readonly Case[]): TrialSet {
  const batches = cases.map(({ name, settings: own }) => {
    const settings = { ...turn.settings, ...own };
    return trialsOf(task, champion, { ...turn, settings }).map((trial) => ({ ...trial, level: name }));
  });
  return { batches };
}

function onUnseen({ task, run, champion, turn }: Subject, count: number): Iterable<Trial[]> {
  return task.unseen?.(champion.genome, turn.settings, run.recipe, count) ?? [];
}

async function runTrials({ batches }: TrialSet, tally: Tally, see: (trial: Trial) => void): Promise<void> {
  for (const batch of batches) {
    for (const trial of batch) {
      tally.total++;
      tally.finished += Number(trial.finished);
      tally.scoreSum += trial.score;
      see(trial);
    }
    // Lets output drain, and a closed pipe end the command.
    await new Promise(setImmediate);
  }
}

const lineOf = ({ level, ending, score, frames }: Trial) => ({ level, ending, score, frames });

async function printLines(sets: readonly TrialSet[]): Promise<void> {
  const tally = { finished: 0, total: 0, scoreSum: 0 };
  for (const set of sets) await runTrials(set, tally, (trial) => printJson(lineOf(trial)));
  printJson({ summary: true, finished: tally.finished, total: tally.total, score: tally.scoreSum / tally.total });
}

/** For a task in which nothing counts as finished. */
async function printScores(set: TrialSet): Promise<void> {
  const tally = { finished: 0, total: 0, scoreSum: 0 };
  const listed: Trial[] = [];
  await runTrials(set, tally, (trial) => tally.total <= MAX_LISTED && listed.push(trial));
  const { total, scoreSum } = tally;
  if (total <= MAX_LISTED) printTable(listed.map(lineOf));
  if (set.sample) console.log(`Mean score ${fixed(scoreSum / total, 2)} in ${grouped(total)} ${set.sample.name}.`);
}

async function printReport(set: TrialSet): Promise<void> {
  const { sample } = set;
  const isLong = sample !== undefined && sample.size > MAX_LISTED;
  const tally = { finished: 0, total: 0, scoreSum: 0 };
  const listed: Trial[] = [];
  const progress = new Progress(isLong);
  await runTrials(set, tally, (trial) => {
    if (!isLong || (!trial.finished && listed.length < MAX_LISTED)) listed.push(trial);
    if (isLong) progress.update(tally.total / sample.size, `${tally.finished} of ${tally.total} finished`);
  }).finally(() => progress.stop());

  const { finished, total, scoreSum } = tally;
  if (isLong && listed.length > 0) {
    const isAll = listed.length === total - finished;
    console.log(isAll ? 'Not finished:' : `The first ${listed.length} not finished (--json lists them all):`);
  }
  if (listed.length > 0) printTable(listed.map(lineOf));
  if (total === 1 && !sample) return;
  if (listed.length > 0) console.log();
  const share = sample ? ` ${sample.name}: ${describeShare(finished, total)}` : '';
  console.log(`Finished ${grouped(finished)} of ${grouped(total)}${share}. Mean score ${fixed(scoreSum / total, 2)}.`);
}

/** With enough decimals that one level shows, so that a failure is never rounded to 100%. */
function describeShare(finished: number, total: number): string {
  const decimals = Math.max(String(total - 1).length - 2, 1);
  const shown = (share: number): string => percent(share, decimals);
  return `${shown(finished / total)} (95% interval ${shareInterval(finished, total).map(shown).join(' to ')})`;
}
