/** What a browser stored with each released format, and the links that it gave out, open whole in every later version. */
import { readFileSync } from 'node:fs';
import { expect, PAUSED, test } from './lab';

async function expectRun(lab, { status, hash }) {
  await expect(lab.status).toHaveText(status);
  await lab.show('Name and files');
  await lab.button('Show hash').click();
  await expect(lab.page.locator('[data-hash]')).toHaveAttribute('data-hash', hash);
}

async function expectCourseRaceAndExperiment(lab, entrant) {
  const { page } = lab;
  await lab.button('Draw a course').click();
  await expect(page.getByRole('button', { name: /^Continue your last drawing/ })).toBeVisible();
  await lab.button('Close').click();
  await lab.button('Race friends').click();
  await expect(page.getByRole('listitem', { name: entrant })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(await lab.show('Experiments')).toContainText('The median is');
}

test.use(PAUSED);

for (const format of [1, 2]) {
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/format-${format}/${name}`, 'utf8'));
  const RUNS = fixture('links.json');

  test(`shared links of format ${format} recompute their runs`, async ({ page, lab }) => {
    for (const run of RUNS) {
      await page.goto(run.link);
      await expectRun(lab, run);
    }
  });

  test.describe(`with the storage of format ${format}`, () => {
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
          if (format > 1) await expectCourseRaceAndExperiment(lab, run.body);
        }
        if (run.drawing) {
          await lab.show(run.link.includes('#/aria') ? 'Her levels, and the editor' : 'Level editor');
          await lab.button('Open the level editor').click();
          // Those of format 2 are of the level on the stage, so the editor opens on them.
          if (format === 1) await lab.button(`Continue your last drawing: ${run.drawing}`).click();
          await expect(page.getByRole('dialog').getByLabel('Name')).toHaveValue(run.drawing);
          await lab.button('Close').click();
        }
      }
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    });
  });
}
