import { join } from 'node:path';
import type { Command } from 'commander';
import type { RunResult } from '../../core/experiment/result';
import { variantRows } from '../../core/experiment/rows';
import { InputError } from '../../core/input-error';
import { writeWhole } from '../files/files';
import { pageOf } from '../report/page';
import { describePlan, describeSuccess, type Study, studyOf } from '../report/study';
import { readFolderPlan, readRun } from '../sweep/folder';
import { keyedSpecs, lineOf } from '../sweep/records';
import { jsonOption, printJson, printTable } from '../terminal/options';

export function addReportCommand(program: Command): void {
  program
    .command('report')
    .description("print a sweep's statistics, and write a CSV and a page of plots into its folder")
    .argument('<dir>', "the sweep's --out")
    .addOption(jsonOption())
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const study = await readStudy(folder);
      const files = { csv: join(folder, 'runs.csv'), page: join(folder, 'report.html') };
      await writeWhole(files.csv, await csvOf(study));
      await writeWhole(files.page, pageOf(study));
      if (json) return printLines(study, files);
      printWords(study);
      console.log(`\nEvery run: ${files.csv}\nPlots: ${files.page}`);
    });
}

async function readStudy(folder: string): Promise<Study> {
  const plan = await readFolderPlan(folder);
  if (!plan) throw new InputError(`${folder}: There is no sweep here. Give the folder that was a sweep's --out.`);
  const results: RunResult[] = [];
  for (const spec of keyedSpecs(plan)) {
    const result = await readRun(folder, spec, (message) => console.error(`${message} Its run is left out.`));
    if (result) results.push(result);
  }
  return studyOf(plan, results);
}

async function csvOf({ plan, results }: Study): Promise<string> {
  const { default: papa } = await import('papaparse');
  const varied = new Map(plan.variants.map((variant) => [variant.name, variant.varied]));
  const data = results.map((run) => ({ variant: run.variant, ...varied.get(run.variant), ...lineOf(run) }));
  // Variants may differ in what their summaries hold.
  const fields = [...new Set(['variant', 'seed', ...data.flatMap(Object.keys)])];
  return `${papa.unparse({ fields, data }, { escapeFormulae: true }).trimEnd()}\r\n`;
}

function printLines({ plan, results, planned, comparisons, cautions, findings }: Study, files: object): void {
  for (const row of comparisons.flatMap(variantRows)) {
    const figures = Object.entries(row).map(([key, value]) => [key, value === '' ? null : value]);
    printJson({ ...Object.fromEntries(figures), sentence: findings.get(String(row.variant)) ?? null });
  }
  for (const caution of cautions) console.error(caution);
  const runs = results.length;
  printJson({ summary: true, lab: plan.lab, runs, planned, complete: runs === planned, ...files });
}

function printWords({ plan, measure, comparisons, cautions, findings }: Study): void {
  console.log([describePlan(plan), ...cautions].join('\n'));
  if (comparisons.length === 0) return;
  console.log(`\n${measure}. ${describeSuccess(plan)}`);
  printTable(
    comparisons.flatMap(({ standings, seeds }) =>
      standings.map(({ name, spread, successes }) => ({
        variant: name,
        median: spread.median,
        'lower quartile': spread.low,
        'upper quartile': spread.high,
        succeeded: `${successes} of ${seeds.length}`,
      })),
    ),
  );
  for (const sentence of findings.values()) console.log(`\n${sentence}`);
}
