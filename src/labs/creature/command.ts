import { basename } from 'node:path';
import type { Command } from 'commander';
import { isBuiltIn, readWith } from '../../cli/files/files';
import type { LabCommand } from '../../cli/lab-command';
import { parseSetting, type Settings } from '../../core/settings';
import { checkBody, checkSkeleton } from './model/body/check';
import { decodeBody, encodeBody } from './model/body/code';
import { type BodyFile, checkBodyFileSize, formatBody, readBodyFile } from './model/body/file';
import { withLeg } from './model/body/mends';
import { mended, reviewOf } from './model/body/review';
import { STARTERS } from './model/body/starters';
import { creatureRules, starterTask } from './model/rules';
import type { Objective } from './model/settings';

const NAMES = Object.keys(STARTERS);

const BODY_MEANING = `a starter (${NAMES.join(', ')}), a body's JSON file, or a .creat or .evol file`;

export const creatureCommand: LabCommand = {
  addCommands: addBodyCommand,
  notes: warningNotes,
  caseKeys: { terrainSeed: { coursesPerGeneration: 0 } },
  fileFlags: [
    {
      name: 'body',
      value: 'NAME|FILE',
      meaning: BODY_MEANING,
      key: 'body',
      async read(source) {
        const { body, task } = await readBody(source);
        return { text: encodeBody(body), ...(task && { implied: { task } }) };
      },
      notes: bodyNotes,
    },
  ],
};

function addBodyCommand(program: Command): void {
  const body = program.command('body').description("work with creatures' bodies");
  body
    .command('show')
    .description('print a body as JSON: joints, bones, muscles')
    .argument('<name|file>', BODY_MEANING)
    .action(async (source: string) => {
      const { body, task } = await readBody(source);
      // A starter gets no task here: scripts hand this file to `--body`, and count on their own task staying.
      process.stdout.write(formatBody(body, task));
    });
  body
    .command('fix')
    .description("print a body as JSON, with each of the editor's warnings mended")
    .argument('<name|file>', BODY_MEANING)
    .option('--task <TASK>', "what the body is for: run, swim or jump (default: the body's own, or else run)")
    .option('--add-leg', 'first give it one more leg to stand on')
    .action(fixBody);
}

async function fixBody(source: string, options: { task?: string; addLeg?: boolean }): Promise<void> {
  const { table } = creatureRules;
  const { body: drawn, task: own = starterTask(encodeBody(drawn)) } = await readBody(source, checkSkeleton);
  const task = options.task === undefined ? own : (parseSetting(table, 'task', options.task) as Objective);
  const { body, made, left } = mended(options.addLeg ? withLeg(drawn) : drawn, task ?? 'run');
  const text = formatBody(checkBody(body), task);
  for (const { message, action } of made) console.error(`mended: ${message} (${action})`);
  for (const { message } of left) console.error(`warning: ${message} The body has no room for the mend.`);
  if (body === drawn && left.length === 0) console.error('note: There is nothing to mend.');
  process.stdout.write(text);
}

function warningNotes({ body, task }: Settings): string[] {
  const { warnings } = reviewOf(decodeBody(String(body)), task as Objective);
  if (warnings.length === 0) return [];
  const command = `evolarium body fix FILE${task === 'run' && !Object.hasOwn(STARTERS, String(body)) ? '' : ` --task ${task}`}`;
  return [...warnings.map(({ message }) => `warning: ${message}`), `note: "${command}" prints the mended body.`];
}

/** A starter's name leaves the task alone, which surprises whoever picks a starter that was drawn for another. */
function bodyNotes(body: string, settings: Settings, given: readonly string[]): string[] {
  if (settings.body !== body || given.includes('task')) return [];
  const { presets, rows } = creatureRules.table;
  const task = presets[body]?.task;
  if (!task || settings.task !== rows.task.default) return [];
  return [`note: The ${body} is drawn to ${task}, but the task is ${settings.task}. Add --set task=${task}.`];
}

/** Says on stderr what was changed or left out. */
async function readBody(source: string, check = checkBody): Promise<BodyFile> {
  if (await isBuiltIn(source, NAMES, 'starter')) return { body: STARTERS[source], notes: [] };
  const read = await readWith(source, checkBodyFileSize, (bytes) => readBodyFile(bytes, basename(source), check));
  for (const note of read.notes) console.error(`note: ${note}`);
  return read;
}
