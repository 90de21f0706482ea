import { expect, test } from './lab';

const SHOTS = process.env.SHOTS;

test('the pool of levels is shown and watched, and the editor evolves a level that undo takes back', async ({
  page,
  lab,
}) => {
  await page.goto('#/platformer?seed=1&preset=generalist&population=24&validationLevels=20&evolveLevels=true&gen=60');
  const pool = page.getByRole('list', { name: 'Levels to watch' });
  await pool.scrollIntoViewIfNeeded();
  await pool.getByRole('button', { name: /edits?.*fails at column/ }).first().click();
  await expect(page.getByText(/on a level from the pool/)).toBeVisible();
  await pool.scrollIntoViewIfNeeded();
  if (SHOTS) await page.screenshot({ path: '/tmp/r1.png' });

  await lab.button('Open the level editor').click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('The champion finishes it');
  await lab.button('Evolve a level that beats the champion').click();
  await expect(page.getByText(/This is your level with \d+ edits?/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'The champion fails the level' }).locator('canvas')).toBeVisible();
  if (SHOTS) { await page.waitForTimeout(2500); await page.screenshot({ path: '/tmp/r2.png' }); await page.setViewportSize({width:320,height:640}); await page.waitForTimeout(500); await page.screenshot({ path: '/tmp/r3.png' }); }
  await lab.button('Back to the editor').click();
  await expect(verdict).toContainText('Your level beats the champion');
  if (SHOTS) { await page.screenshot({ path: '/tmp/r4.png' }); await page.setViewportSize({width:1440,height:900}); await page.waitForTimeout(500); await page.screenshot({ path: '/tmp/r5.png' }); }
  await page.keyboard.press('Control+z');
  await expect(verdict).toContainText('The champion finishes it');
  if (SHOTS) { await page.keyboard.press('Escape'); await page.emulateMedia({colorScheme:'dark'}); await page.setViewportSize({width:320,height:800}); await pool.scrollIntoViewIfNeeded(); await page.waitForTimeout(1000); await page.screenshot({ path: '/tmp/r6.png' }); }
});
