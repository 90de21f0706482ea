import { type Command, Option } from 'commander';
import { InputError, messageOf, quote } from '../../core/input-error';
import { type Lab, loadTask } from '../../core/lab/lab';
import {
  type Choices,
  type Conditions,
  checkChoices,
  conditionsOf,
  MAX_ROUND,
  raceRulesOf,
  settingsFor,
} from '../../core/race/conditions';
import { checkBudget, entrantOf, MAX_RECOMPUTED, verify } from '../../core/race/entrant';
import { plainText } from '../../core/race/names';
import {
  decimalsOf,
  type Entered,
  formatCsv,
  type Named,
  placeText,
  play,
  type Refused,
  type Standing,
  standingsOf,
} from '../../core/race/standings';
import { idleNotes } from '../../core/settings';
import { commonest } from '../../core/statistics';
import { unitOf } from '../../core/training/metric';
import type { Run } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import { fixed, grouped } from '../../core/words';
import { describeUnused } from '../../persistence/link-list';
import { withPool } from '../../workers/node-pool';
import { checkWritable, writeWhole } from '../files/files';
import { readChampion, runMeaning } from '../files/run-file';
import { type TileOptions, tileOption } from '../files/tiles';
import type { LabCommands } from '../lab-command';
import { type ModuleOptions, moduleOption, type Opened, openModules } from '../modules';
import { gatherEntries } from '../rank/entries';
import { jsonOption, printJson, printTable, setOption, wholeOption } from '../terminal/options';
import { Progress } from '../terminal/progress';
import { withFiles } from '../train/file-flags';

interface RankOptions extends ModuleOptions, TileOptions {
  readonly level?: string;
  readonly verify?: boolean;
  readonly set?: [key: string, text: string][];
  readonly round?: number;
  readonly budget?: number;
  readonly csv?: string;
}

export function addRankCommand(program: Command, labs: readonly Lab[], commands: LabCommands): void {
  program
    .command('rank')
    .description('race the champions of many runs on a course or level that none has seen')
    .argument('<run...>', `${runMeaning(labs)}; or a folder of runs, or a text file of links`)
    .option('--verify', 'recompute each run from its recipe, so that an edited file is found out')
    .addOption(setOption())
    .option('--level <FILE>', 'race on a level of your own, as a text grid')
    .addOption(tileOption())
    .addOption(wholeOption('--round <N>', 'race on the Nth unseen course or level (default: 1)', 1, MAX_ROUND))
    .addOption(wholeOption('--budget <N>', 'refuse an entry that spent more evaluations', 1, Number.MAX_SAFE_INTEGER))
    .addOption(new Option('--csv <FILE>', 'write the table to this file'))
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (sources: string[], options: RankOptions) => {
      if (options.csv !== undefined) await checkWritable(options.csv);
      // The entries are not read yet, so the file goes to the lab whose champions can be tried on files.
      const [lab = ''] = [...commands].find(([, { readCases }]) => readCases) ?? [];
      await rank(await openModules(labs, options), sources, await withFiles(commands, lab, options));
    });
}

async function rank(opened: Opened<Lab>, sources: readonly string[], options: RankOptions): Promise<void> {
  const { set = [], round = 1, csv } = options;
  await checkAnyTakes(opened.labs, { set, round });
  const { entries, unused } = await gatherEntries(opened.labs, sources, csv);
  if (unused.length > 0) console.error(`note: ${describeUnused(unused)}`);
  const refused: Refused[] = [];
  const refuse = ({ name, run }: Named, thrown: unknown): void => {
    const error = plainText(messageOf(thrown).replace(`${run}: `, ''));
    refused.push({ name, run, error });
    console.error(`error: ${name}: ${error}`);
  };

  const read: (Entered & { readonly task: Task })[] = [];
  for (const [index, entry] of entries.entries()) {
    const progress = new Progress(true);
    const show = (share: number): void =>
      progress.update(share, `recomputing ${entry.name} (${index + 1} of ${entries.length})`);
    const outcome = await enter(opened, entry, options, show)
      .finally(() => progress.stop())
      .catch((error: unknown) => refuse(entry, error));
    if (outcome) read.push(outcome);
  }
  if (read.length === 0) throw new InputError('No entry could be ranked.');

  const task = commonest(read.map((each) => each.task));
  const field = read.filter((each) => {
    if (each.task !== task) refuse(each, `It is a run of the ${each.task.lab} lab, and this race is of ${task.lab}.`);
    return each.task === task;
  });
  const entrants = field.map(({ entrant }) => entrant);
  const conditions = conditionsOf(task, entrants, { set, round });
  if (round > 1 && !conditions.isDrawn) {
    throw new InputError(`The settings leave only ${conditions.title}, so --round has nothing to pick from.`);
  }
  const raced = entrants.map((entrant) => settingsFor(entrant, conditions));
  for (const note of idleNotes(task.table, set, ...raced)) console.error(note);
  const played = field.flatMap((each) => {
    try {
      return { ...each, result: play(task, each.entrant, conditions) };
    } catch (error) {
      refuse(each, error);
      return [];
    }
  });
  const standings = standingsOf(task, played, conditions);
  const failed = field.filter(({ fault }) => fault);
  for (const { name, fault } of failed) console.error(`error: ${name}: It is not verified. ${fault}`);

  if (options.json) printLines(task, standings, refused, conditions);
  else printReport(task, standings, conditions, options.level);
  if (csv !== undefined) await writeWhole(csv, formatCsv(standings, refused, conditions));
  const bad = refused.length + failed.length;
  if (bad > 0) throw new InputError(`Entries that got no place: ${bad} of ${entries.length}.`);
}

/** A mistyped setting need not wait until a whole class is recomputed. Which lab races is not known yet. */
async function checkAnyTakes(labs: readonly Lab[], choices: Choices): Promise<void> {
  if (choices.set.length === 0) return;
  const tasks = await Promise.all(labs.flatMap(({ id, task }) => (task ? loadTask(labs, id) : [])));
  const able = tasks.filter(({ table }) => choices.set.every(([key]) => Object.hasOwn(table.rows, key)));
  if (able.length === 1) checkChoices(able[0], choices);
  const [unknown] = choices.set.find(([key]) => !tasks.some(({ table }) => Object.hasOwn(table.rows, key))) ?? [];
  if (unknown !== undefined) {
    throw new InputError(`No lab has a setting ${quote(unknown)}. To list a lab's: evolarium settings LAB`);
  }
}

async function enter(opened: Opened<Lab>, entry: Named, options: RankOptions, show: (share: number) => void) {
  const checkCost = (task: Task, run: Pick<Run, 'recipe' | 'generations'>): void => {
    try {
      checkBudget(task, run, options.budget ?? MAX_RECOMPUTED);
    } catch (error) {
      throw options.budget ? error : new InputError(`${messageOf(error)} --budget sets how much is recomputed.`);
    }
  };
  let isRecomputed = false;
  const { task, run, champion } = await readChampion(opened.labs, entry.run, {
    modules: opened.modules,
    tell: ({ share }) => show(share),
    check({ task, stored, ...run }) {
      if (stored !== undefined && stored < run.generations) checkCost(task, run);
      isRecomputed = stored === 0;
    },
  });
  raceRulesOf(task);
  if (options.budget) checkCost(task, run);
  const entered = { ...entry, task, entrant: entrantOf(task, run, champion) };
  if (!options.verify) return entered;
  if (isRecomputed) return { ...entered, fault: null };
  checkCost(task, run);
  const fault = await withPool(
    task.lab,
    undefined,
    (pool) => verify(task, pool, run, { onProgress: show }),
    opened.modules,
  );
  return { ...entered, fault };
}

function printLines(task: Task, standings: Standing[], refused: readonly Refused[], conditions: Conditions): void {
  const { title, round, set } = conditions;
  for (const standing of standings) printJson(standing);
  printJson({ summary: true, lab: task.lab, course: title, round, settings: set, entrants: standings.length, refused });
}

function printReport(
  task: Task,
  standings: readonly Standing[],
  { title, shared, set }: Conditions,
  levelFile?: string,
): void {
  const isUnseen = standings.every(({ seen }) => seen === 'no');
  const decimals = decimalsOf(standings);
  const hasNotes = standings.some(({ note }) => note !== '');
  console.log(`Raced on ${levelFile ?? title}${isUnseen ? ', which no entrant has trained on' : ''}.\n`);
  printTable(
    standings.map(({ name, score, ending, evaluations, verified, note }, index) => ({
      place: placeText(standings[index], standings),
      name,
      [`score (${unitOf(task.metric, shared)})`]: fixed(score, decimals),
      ending,
      evaluations: grouped(evaluations),
      ...(verified !== undefined && { verified: verified ? 'yes' : 'NO' }),
      ...(hasNotes && { note }),
    })),
  );
  const flags = Object.entries(set).flatMap((pair) => (pair[0] === 'level' && levelFile ? [] : pair.join('=')));
  if (flags.length > 0) console.log(`\nAll had the default settings, but for: ${flags.join(', ')}`);
}
