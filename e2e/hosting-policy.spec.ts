import { launchFirefox, SKIP_FIREFOX, visit } from './firefox';
import { expect, PAUSED } from './lab';
import { test } from './static-host';

test.use({ ...PAUSED, viewport: { width: 800, height: 600 } });

const REFUSED = ['eval', 'script-src-elem', 'style-src-elem'];

/** Runs in the page, before its scripts. */
function watchViolations() {
  window.violations = [];
  addEventListener('securitypolicyviolation', ({ blockedURI, effectiveDirective }) =>
    window.violations.push(blockedURI === 'eval' ? 'eval' : effectiveDirective),
  );
}

/** Runs in the page. Tries an inline script, an inline style and code from a string, and tells which took effect. */
async function tryWhatIsForbidden() {
  const add = (tag, textContent) => document.head.append(Object.assign(document.createElement(tag), { textContent }));
  add('script', 'window.ran = "script"');
  add('style', 'body { order: 7 }');
  // In a task of its own, as the browser lets a test's own call evaluate strings.
  await new Promise((later) => setTimeout(later));
  try {
    new Function('window.ran = "eval"')();
  } catch {}
  await new Promise((later) => setTimeout(later, 200));
  const { ran = null, violations } = window;
  return { ran, order: getComputedStyle(document.body).order, refused: [...new Set(violations)].sort() };
}

test('serve sends the policy of the page with every file, and lets only assets be cached', async ({ request }) => {
  const index = await request.get('');
  const html = await index.text();
  const [, policy] = html.match(/http-equiv="Content-Security-Policy" content="([^"]+)"/) ?? [];
  expect(policy).toContain("default-src 'none'");
  // Workers alone may come from `data:`, for a sandboxed frame.
  expect(policy.replace("worker-src 'self' data:;", '')).not.toMatch(/'unsafe-|\*|data:|blob:|https?:/);
  const [script] = html.match(/assets\/[^"]+\.js/) ?? [];
  for (const file of ['', 'service-worker.js', 'runs/biped.json', script]) {
    expect((await request.head(file)).headers()).toMatchObject({
      'content-security-policy': policy,
      'cache-control': file === script ? 'max-age=31536000, immutable' : 'no-cache',
    });
  }
});

test('the policy is in force on a host that sends no header', async ({ page, host }) => {
  await page.addInitScript(watchViolations);
  await page.goto(`${host.address}/#/rpg`);
  expect(await page.evaluate(tryWhatIsForbidden)).toEqual({ ran: null, order: '0', refused: REFUSED });
});

test('four labs, downloads and a clip break no rule of the policy', async ({ page, lab }) => {
  await page.addInitScript(watchViolations);
  // Agents that give up at once keep the clip short.
  await lab.open('seed=7&population=10&patience=1');
  await lab.show('Name and files');
  await lab.button('Download').click();
  await lab.download('The whole run');
  await lab.download('CSV');
  await lab.button('Save clip').click();
  await page.getByRole('dialog').getByLabel('Small').check();
  await lab.download('Record');
  await lab.paste('#/creature?seed=7&population=4');
  await lab.show('Body');
  await lab.button('Edit body').click();
  await lab.button('Twitch').click();
  await lab.paste('#/aria?seed=7');
  await lab.button('Next attempt').click();
  await lab.paste('#/rpg?seed=3');
  await lab.button('Skip fight').click();
  await expect(lab.status).toHaveText('You beat generation 1');
  expect(await page.evaluate(() => window.violations)).toEqual([]);
});

test('in Firefox the four labs open offline, and the policy refuses only what is forbidden', async ({ host }) => {
  test.skip(SKIP_FIREFOX, 'Firefox is not installed.');
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const status = () => page.evaluate(() => document.querySelector('[role=status]')?.textContent);
    await page.evaluateOnNewDocument(watchViolations);
    await visit(page, `${host.address}#/rpg?seed=3`);
    // It takes control only once it has every file. On a busy machine Firefox can go on calling it "activating".
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    host.stop();

    await visit(page, `${host.address}/index.html`);
    for (const [link, expected] of [
      ['platformer?seed=7&gen=2', 'Showcasing generation 2'],
      ['creature?run=hopper', 'Showcasing generation 199'],
      ['aria?seed=7', 'Level 1, attempt 1'],
      ['rpg?seed=3', 'Fighting generation 1'],
    ]) {
      await page.evaluate((to) => location.assign(to), `#/${link}`);
      await expect.poll(status).toBe(expected);
    }
    expect(await page.evaluate(() => window.violations)).toEqual([]);
    expect(await page.evaluate(tryWhatIsForbidden)).toEqual({ ran: null, order: '0', refused: REFUSED });
  } finally {
    await browser.close();
  }
});
