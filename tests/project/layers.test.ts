import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { layerFaults } from '../../scripts/layers';

test('the layers point one way', () => {
  const paths = readdirSync('src', { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const sources = paths.filter((path) => /\.tsx?$/.test(path));
  expect(sources.length).toBeGreaterThan(500);
  expect(sources.flatMap((path) => layerFaults(path, readFileSync(join('src', path), 'utf8')))).toEqual([]);
});

test.for([
  ['workers/trainer.ts', "import { a } from '../store/training';", 'store is not below workers'],
  ['core/training/task.ts', "import type { A } from '../format/fields';", 'core/format is not below core/training'],
  ['cli/a.ts', "export * from '../ui/theme';", 'ui is not below cli'],
  ['ui/a.tsx', "const a = () => import('../labs/labs');", 'labs/labs.ts is not below ui'],
  ['ui/a.tsx', "import { a } from '../labs/aria/model/run';", 'shared code imports no lab'],
  ['labs/aria/a.ts', "import { a } from '../rpg/model/run';", 'no lab imports another'],
  ['labs/aria/model/a.ts', "import { a } from '../session';", 'labs/* is not below labs/*/model'],
  ['store/a.ts', "import type { A } from '../workers/trainer.worker';", 'nothing imports an entry file'],
  ['core/new/a.ts', '', 'is in no layer'],
])('%s may not say: %s', ([path, code, why]) => {
  expect(layerFaults(path, code)).toEqual([expect.stringContaining(why)]);
});

test('the linter refuses a circle, even of types', () => {
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-circle-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('biome.json', join(folder, 'biome.json'));
  cpSync('scripts', join(folder, 'scripts'), { recursive: true });
  mkdirSync(join(folder, 'src'));
  writeFileSync(join(folder, 'src/a.ts'), "import type { B } from './b';\n\nexport type A = B[];\n");
  writeFileSync(join(folder, 'src/b.ts'), "import type { A } from './a';\n\nexport type B = { a: A };\n");
  const args = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--vcs-enabled=false', 'src'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(stderr).toContain('noImportCycles');
  expect(status).toBe(1);
});
