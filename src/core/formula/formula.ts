/** A formula over named numbers. It may be a stranger's text: jsep parses it, and nothing but these closures runs. */
import jsep from 'jsep';
import { InputError } from '../input-error';
import { LARGEST, spelled, type Token, tokensOf } from './tokens';

/** Characters, in its usual spelling. */
export const MAX_LENGTH = 300;

/** It takes a value for each name, in their order, and gives a finite number. */
export type Formula = (values: ArrayLike<number>) => number;

/** The usual spelling, so that one formula has one link and one hash. Throws an `InputError` that says what is wrong. */
export function readFormula(source: string, names: readonly string[]): string {
  return checkLength(spelled(tokensOf(checkLength(source), names)));
}

export function compileFormula(source: string, names: readonly string[]): Formula {
  const formula = compile(jsep(readFormula(source, names)) as jsep.CoreExpression, names);
  // This also turns -0, which a file could not hold, into 0.
  return (values) => formula(values) || 0;
}

/** The formulas that add up to this one, each with its sign. */
export function termsOf(source: string, names: readonly string[]): string[] {
  const tokens = tokensOf(source, names);
  const isOuter = ({ joins, depth }: Token): boolean => joins && depth === 0;
  if (tokens.some((token) => isOuter(token) && !'+-*/'.includes(token.text))) return [spelled(tokens)];
  const terms: Token[][] = [[]];
  for (const token of tokens) {
    if (isOuter(token) && '+-'.includes(token.text)) terms.push([]);
    terms[terms.length - 1].push(token);
  }
  return terms.map(spelled);
}

function checkLength(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  throw new InputError(`fitness can be at most ${MAX_LENGTH} characters long with its spaces, not ${text.length}.`);
}

function compile(node: jsep.CoreExpression, names: readonly string[]): Formula {
  const inner = (child: jsep.Expression): Formula => compile(child as jsep.CoreExpression, names);
  switch (node.type) {
    case 'Literal': {
      const value = Number(node.value);
      return () => value;
    }
    case 'Identifier': {
      const index = names.indexOf(node.name);
      return (values) => values[index];
    }
    case 'UnaryExpression':
      return UNARY[node.operator](inner(node.argument));
    case 'BinaryExpression':
      return BINARY[node.operator](inner(node.left), inner(node.right));
    case 'ConditionalExpression': {
      const [test, yes, no] = [node.test, node.consequent, node.alternate].map(inner);
      return (values) => (test(values) ? yes(values) : no(values));
    }
    case 'CallExpression': {
      const { name } = node.callee as jsep.Identifier;
      const parts = node.arguments.map(inner);
      return parts.length === 1 ? UNARY[name](parts[0]) : parts.reduce((a, b) => BINARY[name](a, b));
    }
    default:
      throw new Error(`A checked formula cannot hold a ${node.type}.`);
  }
}

const bounded = (value: number): number => (value > LARGEST ? LARGEST : value < -LARGEST ? -LARGEST : value);

const UNARY: Readonly<Record<string, (a: Formula) => Formula>> = {
  '+': (a) => a,
  '-': (a) => (v) => -a(v),
  '!': (a) => (v) => Number(!a(v)),
  abs: (a) => (v) => Math.abs(a(v)),
  sqrt: (a) => (v) => Math.sqrt(Math.max(a(v), 0)),
};

const BINARY: Readonly<Record<string, (a: Formula, b: Formula) => Formula>> = {
  '+': (a, b) => (v) => bounded(a(v) + b(v)),
  '-': (a, b) => (v) => bounded(a(v) - b(v)),
  '*': (a, b) => (v) => bounded(a(v) * b(v)),
  '/': (a, b) => (v) => {
    const divisor = b(v);
    return divisor === 0 ? 0 : bounded(a(v) / divisor);
  },
  '<': (a, b) => (v) => Number(a(v) < b(v)),
  '<=': (a, b) => (v) => Number(a(v) <= b(v)),
  '>': (a, b) => (v) => Number(a(v) > b(v)),
  '>=': (a, b) => (v) => Number(a(v) >= b(v)),
  '==': (a, b) => (v) => Number(a(v) === b(v)),
  '!=': (a, b) => (v) => Number(a(v) !== b(v)),
  '&&': (a, b) => (v) => (a(v) && b(v) ? 1 : 0),
  '||': (a, b) => (v) => (a(v) || b(v) ? 1 : 0),
  min: (a, b) => (v) => Math.min(a(v), b(v)),
  max: (a, b) => (v) => Math.max(a(v), b(v)),
};
