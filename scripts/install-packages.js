// Runs `npm ci`, unless the packages of this lockfile are already installed.
import { execSync, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// Packages that were installed by too old a Node, or for another system, lack the bundler's native part.
const bundlerLoads = () => spawnSync(process.execPath, ['-e', 'import("vite")']).status === 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json') || !bundlerLoads()) {
  // Without scripts, as `prepare` would build and the caller builds next. No package here needs its own.
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}
