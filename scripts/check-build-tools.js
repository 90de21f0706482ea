// npm passes --global on to the install inside a git dependency, which then leaves out the tools that build it.
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/vite')) {
  console.error(
    process.env.npm_config_global === 'true'
      ? 'npm cannot build this in a global install. Run "npm pack" with the same address, and install the file it writes.'
      : 'The build tools are missing. Run "npm ci --include=dev" first.',
  );
  process.exit(1);
}
