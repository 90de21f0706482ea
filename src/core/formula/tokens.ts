/** A formula's words, numbers and signs. They are checked here, where the place of each is known: jsep's tree has none. */
import { InputError, quote } from '../input-error';
import { nearest } from '../nearest';

/** No number in a formula, and no step of its result, is further from 0. Sums and squares of scores then stay finite. */
export const LARGEST = 1e15;
/** Brackets within brackets. */
export const MAX_DEPTH = 16;

const OF_ONE = ['abs', 'sqrt'];
const OF_SEVERAL = ['min', 'max'];
export const FUNCTIONS = [...OF_SEVERAL, ...OF_ONE];

export interface Token {
  /** In its usual spelling. */
  readonly text: string;
  /** Whether it stands between two values. A minus need not. */
  readonly joins: boolean;
  /** How many brackets are open after it. */
  readonly depth: number;
}

/** An open bracket, or the formula itself. */
interface Group {
  readonly place: number;
  /** The function that it belongs to. */
  readonly call?: string;
  commas: number;
  /** The place of a comma between two digits. */
  decimal?: number;
  compares?: boolean;
  /** The places of each `?` that waits for its `:`. */
  readonly questions: number[];
}

const TOKEN = /(\d+\.?\d*|\.\d+)(e[+-]?\d+)?|([\p{L}_][\p{L}\d_]*)|[<>=!]=|&&|\|\||[^\s\u200b]/giu;
const JOINS = /^([-+*/?:,]|[<>]=?|[=!]=|&&|\|\|)$/;

/** As word processors and textbooks print them. */
const PRINTED = new Map(
  ['−-', '–-', '×*', '·*', '⋅*', '÷/', '≤<=', '≥>=', '≠!='].map((pair) => [pair[0], pair.slice(1)]),
);

/** `place` counts from 0. */
function refuse(place: number, why: string): never {
  throw new InputError(`fitness is wrong at character ${place + 1}. ${why}`);
}

/** Throws an `InputError` that gives the place of the first fault. What it returns is a whole formula. */
export function tokensOf(source: string, names: readonly string[]): Token[] {
  const tokens: Token[] = [];
  const groups: Group[] = [{ place: 0, commas: 0, questions: [] }];
  let wantsValue = true;
  for (const { 0: typed, 1: digits, 3: word, index: place } of source.matchAll(TOKEN)) {
    const text = PRINTED.get(typed) ?? typed;
    const last = tokens.at(-1)?.text ?? '';
    const call = FUNCTIONS.includes(last) ? last : undefined;
    const group = groups[groups.length - 1];
    const opensValue = Boolean(digits || word) || text === '(' || text === '!';
    const joins = !wantsValue && JOINS.test(text);

    if (word && !names.includes(word) && !FUNCTIONS.includes(word)) {
      const meant = nearest(word, [...names, ...FUNCTIONS]);
      refuse(place, `${word}: ${meant ? `did you mean ${meant}?` : `the measures are ${names.join(', ')}.`}`);
    }
    if (!opensValue && !JOINS.test(text) && text !== ')') {
      refuse(place, `${quote(typed)} is none of the signs: + - * / < <= > >= == != && || ! ? : ( )`);
    }
    if (digits && Number(text) > LARGEST) refuse(place, 'A number can be at most 1e15.');
    if (call && text !== '(') refuse(place, `${call} needs brackets after it.`);
    if (opensValue && !wantsValue) {
      refuse(place, `A sign such as * or + is missing before ${text}. In a link, + is written %2B.`);
    }
    if (wantsValue && !opensValue && text !== '-' && text !== '+') refuse(place, `A value is missing before ${text}`);

    if (text === '(' && groups.push({ place, call, commas: 0, questions: [] }) > MAX_DEPTH + 1) {
      refuse(place, `Brackets can be at most ${MAX_DEPTH} deep.`);
    }
    if (text === ')') {
      if (groups.length === 1) refuse(place, 'This bracket was never opened.');
      close(groups.pop() as Group);
    }
    if (joins) join(group, text, place, /^\d,\d/.test(source.slice(place - 1)));
    wantsValue = !(digits || names.includes(text) || text === ')');
    tokens.push({ text, joins, depth: groups.length - 1 });
  }
  if (wantsValue) refuse(source.length, `A value is missing, such as ${names[0]}.`);
  if (groups.length > 1) refuse(groups[groups.length - 1].place, 'This bracket is never closed.');
  close(groups[0]);
  return tokens;
}

function join(group: Group, sign: string, place: number, amidDigits: boolean): void {
  if (/[<>=]/.test(sign)) {
    if (group.compares) refuse(place, 'Join two comparisons with &&, as in 1 < seconds && seconds < 5.');
    group.compares = true;
  } else if (!'+-*/'.includes(sign)) group.compares = false;
  if (sign === '?') group.questions.push(place);
  if (sign === ':' && group.questions.pop() === undefined) refuse(place, 'This : has no ? before it.');
  if (sign !== ',') return;
  if (amidDigits) group.decimal ??= place;
  const takesSeveral = OF_SEVERAL.includes(group.call ?? '');
  // Only as the one comma of min(1,5) is a comma between digits surely no decimal mark.
  if (group.decimal !== undefined && (++group.commas > 1 || !takesSeveral)) {
    refuse(group.decimal, 'Write decimals with a point, as in 0.5. Between values, put a space after the comma.');
  }
  if (group.decimal === undefined) group.commas++;
  if (!takesSeveral) refuse(place, 'Only min and max take several values.');
  checkAnswered(group);
}

function close(group: Group): void {
  checkAnswered(group);
  if (OF_SEVERAL.includes(group.call ?? '') && group.commas === 0) {
    refuse(group.place, `${group.call} takes two or more values, with commas between.`);
  }
}

function checkAnswered({ questions }: Group): void {
  if (questions.length > 0) refuse(questions[0], 'This ? has no : after it.');
}

/** With a space on each side of a sign between values, and one after a comma. */
export function spelled(tokens: readonly Token[]): string {
  return tokens
    .map(({ text, joins }) => (text === ',' ? ', ' : joins ? ` ${text} ` : text))
    .join('')
    .trim();
}
