/** What several commands' flags have in common. */
import { Option } from 'commander';
import { InputError, quote } from '../core/input-error';
import { parseWhole } from '../core/settings';

/** An option that takes a whole number. `flags` is as commander has it: `--port <N>`. */
export function wholeOption(flags: string, meaning: string, min: number, max: number): Option {
  return new Option(flags, meaning).argParser((text) => parseWhole(flags.split(' ')[0], text, min, max));
}

export function setOption(): Option {
  return new Option('--set <KEY=VALUE>', 'change a setting; may be repeated').argParser(collectAssignment);
}

function collectAssignment(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 0) throw new InputError(`--set takes KEY=VALUE, as in population=50, not ${quote(text)}.`);
  return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1)]];
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a line, and nothing else');
}

export function printJson(line: object): void {
  process.stdout.write(`${JSON.stringify(line)}\n`);
}

/** A value as a person reads it. */
export function show(value: unknown): string {
  return typeof value === 'number' && !Number.isInteger(value) ? value.toFixed(2) : String(value ?? 'none');
}

/** The keys of the first line are the headings. */
export function printTable(lines: readonly Record<string, unknown>[]): void {
  const keys = Object.keys(lines[0] ?? {});
  const rows = [keys, ...lines.map((line) => keys.map((key) => show(line[key])))];
  const widths = keys.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column] + 2))
        .join('')
        .trimEnd(),
    );
}
