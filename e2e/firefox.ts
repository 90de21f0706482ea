import puppeteer from 'puppeteer-core';
import { findBrowser } from '../scripts/browsers.js';

/** In CI a missing Firefox is a failure. */
export const SKIP_FIREFOX = !findBrowser('firefox') && !process.env.CI;

/** Its pages start paused. */
export function launchFirefox() {
  const executablePath = findBrowser('firefox');
  if (!executablePath) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
  const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1 };
  return puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
}
