/** What our scripts do on the main thread between one drawn frame and the next, from a Chromium trace. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browsers.js';
import { quantile, sorted } from '../../src/core/statistics';
import { figure, note } from '../measure';

const WARM_UP_MS = 4000;
const TRACE_MS = 20_000;
/** Between them, these hold all script: drawing, React, and the trainer's messages. */
const SCRIPT_EVENTS = new Set(['FunctionCall', 'RunMicrotasks', 'EvaluateScript']);

/** Times are in microseconds. `tdur` leaves out the time in which the thread waited for a core. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

export async function frameWork(): Promise<void> {
  const events = (await traceTurbo()).sort((a, b) => a.ts - b.ts);
  const main = events.find(({ name }) => name === 'FireAnimationFrame');
  const frames: { work: number; wall: number }[] = [];
  let busyUntil = 0;
  for (const { name, pid, tid, ts, dur = 0, tdur = 0 } of events) {
    if (pid !== main?.pid || tid !== main.tid) continue;
    const frame = frames.at(-1);
    if (name === 'Commit') frames.push({ work: 0, wall: 0 });
    else if (frame && SCRIPT_EVENTS.has(name) && ts >= busyUntil) {
      busyUntil = ts + dur;
      frame.work += tdur / 1000;
      frame.wall += dur / 1000;
    }
  }
  const work = sorted(frames.map((frame) => frame.work));
  note('Drawn frames traced', String(frames.length));
  note('Script for each, ms of processor time, median', quantile(work, 0.5));
  figure('The same, 95th percentile', quantile(work, 0.95), { most: 4 });
  note('The same by the clock, with waits for a core', quantile(sorted(frames.map((frame) => frame.wall)), 0.95));
}

async function traceTurbo(): Promise<TraceEvent[]> {
  const server = spawn(process.execPath, ['dist/cli/evolarium.js', 'serve', '--port', '0', '--no-open']);
  const browser = await chromium.launch({ executablePath: findBrowser('chromium') });
  try {
    const [address] = /http\S+/.exec(String(await once(server.stdout, 'data'))) ?? [];
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${address}#/platformer?seed=1`);
    // With the brain open, as it is drawn in every frame too.
    await page.getByRole('button', { name: 'Why does the champion win?' }).click();
    await page.getByRole('combobox', { name: 'Pace' }).selectOption('Turbo');
    await page.waitForTimeout(WARM_UP_MS);
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'],
    });
    await page.waitForTimeout(TRACE_MS);
    return JSON.parse(String(await browser.stopTracing())).traceEvents;
  } finally {
    await browser.close();
    server.kill();
  }
}
