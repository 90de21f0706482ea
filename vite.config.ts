import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { type ConfigEnv, createLogger, type UserConfig } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';
import { boundImports } from './scripts/bound-imports-plugin.ts';
import { declarations } from './scripts/declarations-plugin.ts';
import { firstScreen } from './scripts/first-screen-plugin.ts';
import { offline, policy } from './scripts/hosting-plugins.ts';
import { manifests } from './scripts/manifest-plugin.ts';
import { nestedWorkers } from './scripts/nested-workers-plugin.ts';
import { optimizerParts } from './scripts/optimizer-parts-plugin.ts';
import { unusedParts } from './scripts/unused-parts-plugin.ts';

/** The kernel's compiler takes most of any build, which is no news. */
const QUIET = { bundlerTimings: false };

/** These change no global and add no optimiser, so they share their modules and warm kernels. */
const PURE_TESTS = [
  'tests/{core,creature,formula,lessons,level-editor,platform,platformer,released,training,ui}/*.test.ts',
  'tests/aria/{chart,command,level-file,rules}.test.ts',
  'tests/format/{damage,sweep,whole}.test.ts',
];

const LONG_TESTS = /\/(sweep\/queue|cli\/modules|lessons\/claims|format\/damage|training\/shipped)\.test\.ts$/;

/** With no times from an earlier run vitest goes by size, and a long file that starts last leaves a core idle. */
class LongFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONG_TESTS.test(moduleId));
    const sorted = await super.sort(files);
    return sorted.sort((a, b) => a.project.name.localeCompare(b.project.name) || isLong(b) - isLong(a));
  }
}

/** workerpool names Node's modules on a path that a browser never takes. */
const logger = createLogger('warn');
const { warn } = logger;
logger.warn = (message, options) => /externalized.*workerpool/.test(message) || warn(message, options);

/** A bundle for Node, with the pool's worker beside its entry. Only `dependencies` stay outside it. */
function nodeBuild(outDir: string, input: Record<string, string>): UserConfig['build'] {
  return {
    outDir,
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: {
      input: { ...input, 'evaluator.worker': 'src/workers/evaluator.worker.ts' },
      checks: QUIET,
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  };
}

/** The library for browsers, and its types. In Node it is one more entry beside the command's, and shares their code. */
const library = (): UserConfig => ({
  logLevel: 'warn',
  plugins: [assemblyScript(), manifests('worker'), declarations()],
  build: {
    outDir: 'dist/library',
    copyPublicDir: false,
    minify: false,
    lib: { entry: { index: 'src/index.ts' }, formats: ['es'] },
    rolldownOptions: { checks: QUIET },
  },
});

const app = ({ isSsrBuild, mode }: ConfigEnv): ViteUserConfig => ({
  base: './',
  logLevel: 'warn',
  customLogger: logger,
  plugins: [
    assemblyScript(),
    manifests(isSsrBuild ? 'node' : 'page'),
    !isSsrBuild && unusedParts(),
    !isSsrBuild && optimizerParts(),
    !isSsrBuild && firstScreen(),
    mode === 'test' && boundImports(),
    react(),
    policy(),
    !isSsrBuild && mode !== 'test' && offline(),
  ],
  worker: {
    format: 'es',
    plugins: () => [assemblyScript(), manifests('worker'), nestedWorkers(), unusedParts()],
    rolldownOptions: { checks: QUIET },
  },
  ssr: isSsrBuild
    ? {
        noExternal: [
          'seedrandom',
          'base64-js',
          '@noble/hashes',
          'valibot',
          'jsep',
          'papaparse',
          'es-module-lexer',
          /^d3-/,
          'internmap',
        ],
      }
    : {},
  build: !isSsrBuild
    ? {
        outDir: 'dist/page',
        modulePreload: { polyfill: false },
        chunkSizeWarningLimit: 700,
        rolldownOptions: { checks: QUIET },
      }
    : mode === 'bench'
      ? nodeBuild('dist/bench', { bench: 'bench/bench.ts' })
      : nodeBuild('dist/cli', {
          evolarium: 'src/cli/evolarium.ts',
          library: 'src/index.ts',
          'train.worker': 'src/cli/train/train.worker.ts',
          'warning.worker': 'src/cli/train/warning.worker.ts',
          'sweep.worker': 'src/cli/sweep/sweep.worker.ts',
        }),
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: PURE_TESTS, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: PURE_TESTS } },
    ],
    alias: { evolarium: fileURLToPath(new URL('src/index.ts', import.meta.url)) },
    testTimeout: 60_000,
    sequence: { sequencer: LongFirst },
    // Node would read these certificates at each of the command's hundreds of starts, and no test leaves the machine.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // One to spare, as tests of the command and the queue spend time waiting.
    maxWorkers: availableParallelism() + 1,
  },
});

export default defineConfig((env) => (env.mode === 'library' ? library() : app(env)));
