import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browsers.js';

const port = Number(process.env.E2E_PORT ?? 4681);
const address = `http://127.0.0.1:${port}/`;

// Node would read these certificates at each start of the command, and no test leaves the machine.
delete process.env.NODE_EXTRA_CA_CERTS;

const executablePath = findBrowser('chromium');

/** These are about the stage, or about what the page loads. Software WebGL would cost the rest most of their time. */
const WITH_WEBGL = /(creature|hosting|hosting-policy|stage)\.spec\.ts/;

/** The tests run on the built page, so `npm run build` comes first. */
export default defineConfig({
  testDir: 'e2e',
  workers: 3,
  reporter: 'list',
  // Firefox's driver and software WebGL each hang now and then. The report marks a test that needed this as flaky.
  retries: 1,
  // Roomy, as software WebGL on a busy machine is slow. No test asserts a time.
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: address,
    // A service worker would answer in place of `page.route`. The tests of offline use allow it.
    serviceWorkers: 'block',
    viewport: { width: 1440, height: 900 },
  },
  projects: [
    { name: 'webgl', testMatch: WITH_WEBGL, use: { launchOptions: { executablePath } } },
    {
      name: 'canvas',
      testIgnore: WITH_WEBGL,
      use: { launchOptions: { executablePath, args: ['--disable-gpu', '--disable-software-rasterizer'] } },
    },
  ],
  webServer: { command: `node dist/cli/evolarium.js serve --port ${port} --no-open`, url: address },
});
