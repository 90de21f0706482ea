/** An import names no extension, so on a disk that ignores case `./Genes` would find `genes.ts` before `Genes.tsx`. */
import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { expect, test } from 'vitest';

const FOLDERS = ['bench', 'docs', 'e2e', 'public', 'scripts', 'src', 'tests'];

/** The pairs of files or folders that differ only by case, with their extensions or without. */
function clashes(paths: string[]) {
  const stem = (path: string) => join(parse(path).dir, parse(path).name);
  const differByCase = (a: string, b: string) => a !== b && a.toLowerCase() === b.toLowerCase();
  const named = paths.map((path) => ({ path, stem: stem(path) }));
  return named.flatMap((a, index) =>
    named
      .slice(index + 1)
      .filter((b) => differByCase(a.stem, b.stem) || differByCase(a.path, b.path))
      .map((b) => [a.path, b.path]),
  );
}

test.each([
  ['why/Genes.tsx', 'why/genes.ts', true],
  ['ui/Chart.tsx', 'ui/chart', true],
  ['docs/stage.png', 'docs/stage.PNG', true],
  ['ui/Chart.tsx', 'ui/Chart.css', false],
  ['cli/sweep.ts', 'cli/sweep', false],
  ['ui/Chart.tsx', 'core/chart.ts', false],
])('%s and %s clash: %s', (a, b, clash) => {
  expect(clashes([a, b])).toEqual(clash ? [[a, b]] : []);
});

test('no two names in the project differ only by case', () => {
  const within = (folder: string) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  expect(clashes([...readdirSync('.'), ...FOLDERS.flatMap(within)])).toEqual([]);
});
