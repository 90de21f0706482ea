import { expect } from '@playwright/test';
import puppeteer, { type Page } from 'puppeteer-core';
import { findBrowser } from '../scripts/browsers.js';

/** In CI a missing Firefox is a failure. */
export const SKIP_FIREFOX = !findBrowser('firefox') && !process.env.CI;

/** Loads another document. It asks the page when that is there, since `goto` now and then waits for ever on Firefox's events. */
export async function visit(page: Page, address: string) {
  await page.evaluate((to) => {
    window.isLeft = true;
    setTimeout(() => location.assign(to));
  }, address);
  const hasArrived = () => page.evaluate(() => !window.isLeft && document.readyState === 'complete');
  await expect(async () => expect(await hasArrived()).toBe(true)).toPass({ intervals: [100] });
}

/** Its pages start paused. */
export function launchFirefox() {
  const executablePath = findBrowser('firefox');
  if (!executablePath) throw new Error('Firefox was not found. Install it, or set FIREFOX_PATH.');
  const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1 };
  return puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
}
