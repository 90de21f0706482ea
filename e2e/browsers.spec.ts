import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from './lab';

const NEEDED = 'Chrome or Edge 117, Firefox 125 or Safari 17.4';

test('the check is written so that the oldest browsers can read it, and the README names the same ones', async ({
  request,
}) => {
  const check = await (await request.get('check-browser.js')).text();
  expect(() => parse(check, { ecmaVersion: 5 })).not.toThrow();
  expect(readFileSync('README.md', 'utf8').replaceAll('\n', ' ')).toContain(NEEDED);
});

for (const [lack, remove, message] of [
  ['subgrid', 'CSS.supports = () => false', NEEDED],
  ['popovers', 'delete HTMLElement.prototype.popover', NEEDED],
  ['AbortSignal.any', 'delete AbortSignal.any', NEEDED],
  ['WebAssembly', 'delete window.WebAssembly', 'needs WebAssembly with SIMD'],
]) {
  test(`a browser without ${lack} gets a message in place of the app`, async ({ lab }) => {
    await lab.page.addInitScript(remove);
    await lab.page.goto('');
    await expect(lab.page.getByRole('alert')).toContainText(message);
    await expect(lab.page.locator('#root')).toHaveCount(0);
  });
}

test('a lab starts in a browser whose language is no language tag', async ({ lab }) => {
  await lab.page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { value: 'C' }));
  await lab.page.goto('#/platformer?seed=7&population=10');
  await expect(lab.chart).toBeVisible();
});
