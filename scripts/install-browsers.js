// Installs the browsers that the tests drive, where they are missing.
import { aptInstall, run } from './apt.js';
import { findBrowser } from './browsers.js';

const DEBIAN_PACKAGES = { chromium: 'chromium-headless-shell', firefox: 'firefox-esr' };

const missing = () => Object.keys(DEBIAN_PACKAGES).filter((name) => !findBrowser(name));

aptInstall(missing().map((name) => DEBIAN_PACKAGES[name]));
if (missing().includes('chromium')) run('npx playwright install chromium');

if (missing().includes('chromium')) {
  console.error('The tests need Chromium. Install it, or set CHROMIUM_PATH.');
  process.exit(1);
}
if (missing().includes('firefox')) {
  console.error('Firefox was not found. Install it, or set FIREFOX_PATH. Outside CI, its tests are skipped.');
}
