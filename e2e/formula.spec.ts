import { expect, test } from './lab';

test('a formula is clicked together, refused when wrong, recorded, split into terms, and opened from its link', async ({
  page,
  lab,
}) => {
  await page.goto('/#/platformer?seed=7');
  await lab.showcasing(0);
  const card = page.getByRole('region', { name: 'Your own reward' });
  await card.scrollIntoViewIfNeeded();
  const field = card.getByLabel('Fitness formula');

  await field.fill('distanse');
  await field.press('Enter');
  await expect(card.getByRole('alert')).toContainText('character 1. distanse: did you mean distance?');
  await expect(page).not.toHaveURL(/fitness/);

  await field.fill('distance − 2 ×');
  await card.getByRole('button', { name: 'jumps', exact: true }).click();
  await card.getByRole('button', { name: 'goal', exact: true }).click();
  await card.getByRole('button', { name: 'Apply' }).click();
  await expect(field).toHaveValue('distance - 2 * jumps + goal');
  await expect(page).toHaveURL(/at=\d+:fitness:distance%20-%202%20\*%20jumps%20%2B%20goal/);

  await card.getByRole('button', { name: 'Be fast' }).click();
  await expect(page).toHaveURL(/&fitness=distance%20%2F%20seconds/);
  await page.goto('/#/platformer?seed=7&fitness=distance-2*jumps');
  await card.scrollIntoViewIfNeeded();
  await expect(card.getByRole('rowheader')).toHaveText(['distance', '- 2 * jumps', 'Score', 'Progress']);
  await expect(page.getByRole('img', { name: /^Formula \(points\).*progress of the best \d/ })).toBeAttached();
});
