import { expect, test } from './lab';

test('the pool of levels is shown and watched, and the editor evolves a level that undo takes back', async ({
  page,
  lab,
}) => {
  await page.goto('#/platformer?seed=1&preset=generalist&population=24&validationLevels=20&evolveLevels=true&gen=20');
  await lab.show('Evolving levels');
  const pool = page.getByRole('list', { name: 'Levels to watch' });
  await pool
    .getByRole('button', { name: /edits?.*fails at column/ })
    .first()
    .click();
  await expect(lab.caption(/on a level from the pool/)).toBeVisible();
  await lab.show('Level editor');

  await lab.button('Open the level editor').click();
  await lab.button('Start from').click();
  await lab.button('A blank level').click();
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText('The champion finishes it');
  await lab.button('Evolve a level that beats the champion').click();
  await expect(page.getByText(/This is your level with \d+ edits?/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'The champion fails the level' }).locator('canvas')).toBeVisible();
  await lab.button('Back to the editor').click();
  await expect(verdict).toContainText('Your level beats the champion');
  await page.keyboard.press('Control+z');
  await expect(verdict).toContainText('The champion finishes it');
});
