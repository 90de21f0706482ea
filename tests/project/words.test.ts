/** Holds all text of `src` to the formatters of `core/words.ts`, and keeps the keys of settings off the page. */
import { readdirSync, readFileSync } from 'node:fs';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';

const SOURCES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !path.includes('assembly/') && path !== 'core/words.ts')
  .map((path) => ({ path, code: readFileSync(`src/${path}`, 'utf8') }));

/** Their numbers are coordinates, or are read back as numbers. */
const NOT_READ = /(plots|marks|GeneStrips|MixPanel|NumberControl)\.tsx?$/;
/** Their strings name a scale, a stream or generated code, and must never change. */
const NOT_SHOWN = /(metric|terrain\/courses|library\/rules|champion-file)\.ts$/;
const NOUNS =
  /^ (unseen |validation |fresh )?(attempts|generations|runs|seeds|levels|courses|episodes|moves|tries|enemies|evaluations|wins|fights)\b(?!!| on this| out)/;
/** A constant, or a name for one that has been worded. */
const NEVER_ONE = /^(grouped\()?[A-Z_]+\)?$|^(leader|name|levelStyle|lab\.maxMoves)$/;

function faultsIn(path: string, code: string): string[] {
  const faults: string[] = [];
  if (!NOT_READ.test(path) && code.includes('.toFixed(')) faults.push('toFixed can give -0.00: use decimal or fixed');
  if (/Math\.round\(100 \* [^\n]*\)\}%/.test(code)) faults.push('use percent, or percents for shares of one whole');
  const check = (before: { start: number; end: number }, text = ''): void => {
    const count = code.slice(before.start, before.end);
    const noun = NOUNS.exec(text)?.[0];
    if (noun && !NEVER_ONE.test(count)) faults.push(`{${count}}${noun} can be 1: use plural or counted`);
  };
  if (!NOT_SHOWN.test(path) && /\} [a-z ]*s\b/.test(code)) {
    new Visitor({
      TemplateLiteral({ expressions, quasis }) {
        for (const [index, each] of expressions.entries()) check(each, quasis[index + 1].value.raw);
      },
      JSXElement({ children }) {
        for (const [index, each] of children.entries()) {
          const next = children[index + 1];
          if (each.type === 'JSXExpressionContainer' && next?.type === 'JSXText') check(each.expression, next.value);
        }
      },
    }).visit(parseSync(path, code).program);
  }
  if (/^(ui|store)\/|\.tsx$/.test(path) && /\b(describeValue\(|withSettings\(.*\[\[key)/.test(code)) {
    faults.push('the page shows labels: use nameValue or withControl');
  }
  return faults.map((fault) => `${path}: ${fault}`);
}

test('figures, counts and settings are worded by the shared formatters', () => {
  expect(SOURCES.length).toBeGreaterThan(500);
  expect(SOURCES.flatMap(({ path, code }) => faultsIn(path, code))).toEqual([]);
});

test.each([
  'const a = x.toFixed(2);',
  'const a = <b>{Math.round(100 * share)}%</b>;',
  'const a = <b>After {made} attempts</b>;',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  'const a = `${grouped(made)} unseen levels`;',
  'const a = describeValue(setting, value);',
])('it finds fault with %s', (code) => {
  expect(faultsIn('ui/New.tsx', code)).toHaveLength(1);
});
