import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = {
  // The headless shell draws no browser window, which takes a fifth off the tests' time.
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

const OTHER_PLACES = {
  chromium: () => [
    chromium.executablePath(),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  firefox: () => [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

/** The path of `chromium` or `firefox`: from CHROMIUM_PATH or FIREFOX_PATH, then PATH, then the usual places. */
export function findBrowser(name) {
  return (
    process.env[`${name.toUpperCase()}_PATH`] ??
    COMMANDS[name].map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    OTHER_PLACES[name]().find(existsSync)
  );
}
