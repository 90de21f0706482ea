import { basename } from 'node:path';
import type { Command } from 'commander';
import type { Settings } from '../../core/settings';
import type { Body } from '../../labs/creature/model/body/body';
import { checkBodyFileSize, formatBody, readBodyFile } from '../../labs/creature/model/body/file';
import { STARTERS } from '../../labs/creature/model/body/starters';
import { creatureRules } from '../../labs/creature/model/rules';
import { isBuiltIn, readWith } from '../files/files';
import type { TrainOptions } from '../train/driver';

const NAMES = Object.keys(STARTERS);

export const BODY_MEANING = `a starter (${NAMES.join(', ')}), a body's JSON file or a .creat file`;

export function addBodyCommand(program: Command): void {
  program
    .command('body')
    .description("work with creatures' bodies")
    .command('show')
    .description('print a body as JSON: joints, bones, muscles')
    .argument('<name|file>', BODY_MEANING)
    .action(async (source: string) => {
      process.stdout.write(formatBody(await readBody(source)));
    });
}

/** `--body` leaves the task alone, which surprises whoever picks a starter that was drawn for another. */
export function bodyNotes({ body, set = [] }: TrainOptions, settings: Settings): string[] {
  if (body === undefined || settings.body !== body || set.some(([key]) => key === 'task')) return [];
  const { presets, rows } = creatureRules.table;
  const task = presets[body]?.task;
  if (!task || settings.task !== rows.task.default) return [];
  return [`note: The ${body} is drawn to ${task}, but the task is ${settings.task}. Add --set task=${task}.`];
}

/** Says on stderr what was changed or left out. */
export async function readBody(source: string): Promise<Body> {
  if (await isBuiltIn(source, NAMES, 'starter')) return STARTERS[source];
  const { body, notes } = await readWith(source, checkBodyFileSize, (bytes) => readBodyFile(bytes, basename(source)));
  for (const note of notes) console.error(`note: ${note}`);
  return body;
}
