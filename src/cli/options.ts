/** What several commands' flags have in common. */
import { Option } from 'commander';
import { parseWhole } from '../core/settings';

/** An option that takes a whole number. `flags` is as commander has it: `--port <N>`. */
export function wholeOption(flags: string, meaning: string, min: number, max: number): Option {
  return new Option(flags, meaning).argParser((text) => parseWhole(flags.split(' ')[0], text, min, max));
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a line, and nothing else');
}

export function printJson(line: object): void {
  process.stdout.write(`${JSON.stringify(line)}\n`);
}
