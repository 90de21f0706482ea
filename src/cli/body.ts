import { basename } from 'node:path';
import type { Command } from 'commander';
import type { Body } from '../labs/creature/model/body/body';
import { checkBodyFileSize, formatBody, readBodyFile } from '../labs/creature/model/body/file';
import { STARTERS } from '../labs/creature/model/body/starters';
import { isBuiltIn, readWith } from './files';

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

/** Says on stderr what was changed or left out. */
export async function readBody(source: string): Promise<Body> {
  if (await isBuiltIn(source, NAMES, 'starter')) return STARTERS[source];
  const { body, notes } = await readWith(source, checkBodyFileSize, (bytes) => readBodyFile(bytes, basename(source)));
  for (const note of notes) console.error(`note: ${note}`);
  return body;
}
