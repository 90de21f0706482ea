// Installs the browsers that the tests drive, where they are missing.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findBrowser } from './browsers.js';

const DEBIAN_PACKAGES = { chromium: 'chromium', firefox: 'firefox-esr' };

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const missing = () => Object.keys(DEBIAN_PACKAGES).filter((name) => !findBrowser(name));

if (missing().length > 0 && which.sync('apt-get', { nothrow: true })) {
  const apt = `${process.getuid() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  if (run(`${apt} update`)) for (const name of missing()) run(`${apt} install -y ${DEBIAN_PACKAGES[name]}`);
}
if (missing().includes('chromium')) run('npx playwright install chromium');

if (missing().includes('chromium')) {
  console.error('The tests need Chromium. Install it, or set CHROMIUM_PATH.');
  process.exit(1);
}
if (missing().includes('firefox')) {
  console.error('Firefox was not found. Install it, or set FIREFOX_PATH. Outside CI, its tests are skipped.');
}
