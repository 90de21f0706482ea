/** WebKitGTK, through its WebDriver and on a display of its own. Debian has them as `webkit2gtk-driver` and `xvfb`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import which from 'which';
import { freePort } from '../tests/support/redis';

export const SKIP_WEBKIT = !['WebKitWebDriver', 'xvfb-run'].every((name) => which.sync(name, { nothrow: true }));

/** Its pages start paused. It keeps its settings and storage in `folder`. */
export async function launchWebKit(folder: string) {
  mkdirSync(join(folder, 'gtk-3.0'), { recursive: true });
  // This is how GTK asks for reduced motion.
  writeFileSync(join(folder, 'gtk-3.0', 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  const homes = { XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, TMPDIR: folder };
  const port = await freePort();
  // A process group, so that the display, the driver and the browser can be ended together.
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, ...homes, GDK_BACKEND: 'x11' },
  });
  const ended = once(driver, 'exit');
  const end = () => driver.exitCode === null && driver.signalCode === null && process.kill(-driver.pid);
  process.once('exit', end);

  async function send(path: string, body?: object) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('status')).toPass({ timeout: 30_000 });
  const { sessionId } = await send('session', { capabilities: {} });
  const evaluate = (run: () => unknown) =>
    send(`session/${sessionId}/execute/sync`, { script: `return (${run})()`, args: [] });
  return {
    /** Loads the address afresh, in the one tab. */
    async open(address: string) {
      for (const url of ['about:blank', address]) await send(`session/${sessionId}/url`, { url });
      return { evaluate };
    },
    async close() {
      end();
      await ended;
    },
  };
}
