import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('a bad link says why, stays in the address bar, and offers the defaults', async ({ page, lab }) => {
  await page.goto('#/platformer?seed=7&population=<b>1</b>');
  await expect(page.getByRole('alert')).toContainText(
    'population must be a whole number from 2 to 20000, not "<b>1</b>"',
  );
  await expect(page).toHaveURL(/population=/);
  await lab.button('Start with the defaults').click();
  await lab.showcasing(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.getByLabel('Population')).toHaveValue('100');
});

test('a pasted link opens, and a bad one leaves the open run alone', async ({ page, lab }) => {
  await lab.open();
  await lab.paste('#/platformer?seed=8&population=50&gen=5');
  await lab.showcasing(5);
  await expect(page.getByLabel('Population')).toHaveValue('50');

  await lab.paste('#/platformer?colour=red');
  await expect(page.getByRole('alert')).toContainText('There is no setting "colour"');
  await lab.paste(`#/platformer?seed=8${'&'.repeat(200_000)}`);
  await expect(page.getByRole('alert')).toContainText('A link can be at most 200000 characters long');
  await lab.button('Keep the open run').click();
  await page.getByRole('link', { name: 'Platformer' }).click();
  await expect(page).toHaveURL(/\?seed=8&population=50&rules=\d+$/);
  await lab.showcasing(5);
});

test('a link to a far generation shows its progress and can be cancelled', async ({ page, lab }) => {
  await page.goto('#/platformer?seed=7&gen=1000000');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(page).toHaveURL(/gen=1000000/);
  await lab.button('Cancel').click();
  await expect(lab.status).toHaveText(/Showcasing generation/);
  await expect(page).not.toHaveURL(/gen=/);
});

test('an unknown lab is named, and leaving a lab ends its workers', async ({ page, lab }) => {
  await lab.open();
  await lab.paste('#/zoo');
  await expect(page.getByRole('alert')).toContainText('There is no lab "zoo"');
  await expect.poll(() => page.workers().length).toBe(0);
  await page.getByRole('link', { name: 'Open Platformer' }).click();
  await lab.showcasing(0);
});
