/** What several commands' flags have in common. */
import { type Command, Option } from 'commander';
import { InputError, quote } from '../../core/input-error';
import { parseWhole } from '../../core/settings';
import { fixed } from '../../core/words';
import { collectTiles } from '../files/tiles';

/** An option that takes a whole number. `flags` is as commander has it: `--port <N>`. */
export function wholeOption(flags: string, meaning: string, min: number, max: number): Option {
  return new Option(flags, meaning).argParser((text) => parseWhole(flags.split(' ')[0], text, min, max));
}

export function setOption(): Option {
  return new Option('--set <KEY=VALUE>', 'change a setting; may be repeated for other keys').argParser(
    collectAssignment,
  );
}

function collectAssignment(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 0) throw new InputError(`--set takes KEY=VALUE, as in population=50, not ${quote(text)}.`);
  const [key, value] = [text.slice(0, equals).trim(), text.slice(equals + 1)];
  const before = earlier.find(([given]) => given === key)?.[1];
  if (before === undefined) return [...earlier, [key, value]];
  if (before.trim() === value.trim()) return earlier;
  throw new InputError(`--set gives ${quote(key)} twice, as ${quote(before)} and as ${quote(value)}. Give it once.`);
}

/** Reads a flag that may be repeated into a list. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

const COLLECTORS: readonly unknown[] = [collectAssignment, collect, collectTiles];

/** In `command` and all under it, a flag that takes one value may be given once. Commander would keep the last. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (!option.required || COLLECTORS.includes(option.parseArg)) continue;
    let given = 0;
    command.on(`option:${option.name()}`, () => {
      if (++given > 1) throw new InputError(`${option.long} takes one value, and is given twice. Give it once.`);
    });
  }
  for (const inner of command.commands) refuseRepeats(inner);
}

export function jsonOption(): Option {
  return new Option('--json', 'print one JSON object a line, and nothing else');
}

/** Writes what a program may read. */
export const writeOutput: (text: string, onWritten?: () => void) => void = process.stdout.write.bind(process.stdout);

/** From now on stdout has only what `writeOutput` writes. All else that is printed goes to stderr. */
export function reserveStdout(): void {
  process.stdout.write = process.stderr.write.bind(process.stderr);
}

export function printJson(line: object): void {
  writeOutput(`${JSON.stringify(line)}\n`);
}

const isFraction = (value: unknown): value is number => typeof value === 'number' && !Number.isInteger(value);

/** A value as a person reads it. */
export function show(value: unknown): string {
  return isFraction(value) ? fixed(value, 2) : String(value ?? 'none');
}

/** The keys of the first line are the headings. */
export function printTable(lines: readonly Record<string, unknown>[]): void {
  const keys = Object.keys(lines[0] ?? {});
  const hasDecimals = keys.map((key) => lines.some((line) => isFraction(line[key])));
  const showIn = (column: number, value: unknown): string =>
    hasDecimals[column] && typeof value === 'number' ? fixed(value, 2) : show(value);
  const rows = [keys, ...lines.map((line) => keys.map((key, column) => showIn(column, line[key])))];
  const widths = keys.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column] + 2))
        .join('')
        .trimEnd(),
    );
}
