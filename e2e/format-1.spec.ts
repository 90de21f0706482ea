/** What a browser stored with format 1, and the links that it gave out, open whole in every later version. */
import { readFileSync } from 'node:fs';
import { expect, PAUSED, test } from './lab';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/format-1/${name}`, 'utf8'));
const RUNS = fixture('links.json');

async function expectRun(lab, { status, hash }) {
  await expect(lab.status).toHaveText(status);
  await lab.show('Name and files');
  await lab.button('Show hash').click();
  await expect(lab.page.locator('[data-hash]')).toHaveAttribute('data-hash', hash);
}

test.use(PAUSED);

test('shared links recompute their runs', async ({ page, lab }) => {
  for (const run of RUNS) {
    await page.goto(run.link);
    await expectRun(lab, run);
  }
});

test.describe('with the storage of format 1', () => {
  test.use({
    storageState: ({ baseURL }, use) =>
      use({ cookies: [], origins: [{ ...fixture('browser.json'), origin: new URL(baseURL).origin }] }),
  });

  test('each lab resumes its run, and the drawings and the theme are there', async ({ page, lab }) => {
    for (const run of RUNS) {
      await page.goto(run.link.split('?')[0]);
      await expectRun(lab, run);
      if (run.body) {
        await lab.show('Body');
        await expect(lab.button(`Continue ${run.body}`)).toBeVisible();
      }
      if (run.drawing) {
        await lab.show(run.link.includes('#/aria') ? 'Her levels, and the editor' : 'Level editor');
        await lab.button('Open the level editor').click();
        await lab.button(`Continue your last drawing: ${run.drawing}`).click();
        await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue(run.drawing);
        await lab.button('Close').click();
      }
    }
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});
