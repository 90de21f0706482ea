import { basename } from 'node:path';
import type { Command } from 'commander';
import { isBuiltIn, readWith } from '../../cli/files/files';
import type { LabCommand } from '../../cli/lab-command';
import type { Settings } from '../../core/settings';
import type { Body } from './model/body/body';
import { encodeBody } from './model/body/code';
import { checkBodyFileSize, formatBody, readBodyFile } from './model/body/file';
import { STARTERS } from './model/body/starters';
import { creatureRules } from './model/rules';

const NAMES = Object.keys(STARTERS);

const BODY_MEANING = `a starter (${NAMES.join(', ')}), a body's JSON file or a .creat file`;

export const creatureCommand: LabCommand = {
  addCommands: addBodyCommand,
  fileFlags: [
    {
      name: 'body',
      value: 'NAME|FILE',
      meaning: BODY_MEANING,
      key: 'body',
      read: async (source) => encodeBody(await readBody(source)),
      notes: bodyNotes,
    },
  ],
};

function addBodyCommand(program: Command): void {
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
function bodyNotes(body: string, settings: Settings, given: readonly string[]): string[] {
  if (settings.body !== body || given.includes('task')) return [];
  const { presets, rows } = creatureRules.table;
  const task = presets[body]?.task;
  if (!task || settings.task !== rows.task.default) return [];
  return [`note: The ${body} is drawn to ${task}, but the task is ${settings.task}. Add --set task=${task}.`];
}

/** Says on stderr what was changed or left out. */
async function readBody(source: string): Promise<Body> {
  if (await isBuiltIn(source, NAMES, 'starter')) return STARTERS[source];
  const { body, notes } = await readWith(source, checkBodyFileSize, (bytes) => readBodyFile(bytes, basename(source)));
  for (const note of notes) console.error(`note: ${note}`);
  return body;
}
