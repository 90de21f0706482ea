import react from '@vitejs/plugin-react';
import type { UserConfig } from 'vite';
import { defineConfig } from 'vitest/config';
import { assemblyScript } from './scripts/assemblyscript-plugin.ts';

/** A bundle for Node, with the pool's worker beside its entry. Only `dependencies` stay outside it. */
function nodeBuild(outDir: string, input: Record<string, string>): UserConfig['build'] {
  return {
    outDir,
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: {
      input: { ...input, 'evaluator.worker': 'src/workers/evaluator.worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  };
}

export default defineConfig(({ isSsrBuild, mode }) => ({
  base: './',
  plugins: [assemblyScript(), react()],
  worker: { format: 'es', plugins: () => [assemblyScript()] },
  ssr: isSsrBuild ? { noExternal: ['seedrandom', 'base64-js', '@noble/hashes', 'valibot'] } : {},
  build: !isSsrBuild
    ? { outDir: 'dist/page' }
    : mode === 'bench'
      ? nodeBuild('dist/bench', { bench: 'bench/bench.ts' })
      : nodeBuild('dist/cli', { evolarium: 'src/cli/evolarium.ts' }),
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
}));
