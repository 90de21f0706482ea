import { expect, PAUSED, test } from './lab';

test('a formula is clicked together, refused when wrong, recorded, split into terms, and opened from its link', async ({
  page,
  lab,
}) => {
  await page.goto('/#/platformer?seed=7');
  await lab.showcasing(0);
  const card = await lab.show('Your own reward');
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
  await lab.show('Your own reward');
  await expect(card.getByRole('rowheader')).toHaveText(['distance', '- 2 * jumps', 'Score', 'Progress']);
  await expect(page.getByRole('img', { name: /^Formula \(points\).*progress of the best \d/ })).toBeAttached();
});

test.describe('paused', () => {
  test.use(PAUSED);

  test('a fork and an experiment that vary the formula are judged by progress', async ({ page, lab }) => {
    await lab.open('seed=7&population=10&gen=2', 2);
    await lab.show('Timeline');
    await page.getByLabel('What to change').selectOption('Fitness formula');
    await lab.set('New value', 'jumps');
    await lab.showcasing(32);
    await expect(page.getByText('This run is a fork from generation 2')).toContainText('progress');

    await lab.show('Experiments');
    await lab.button('Compare settings').click();
    const second = page.getByRole('group', { name: 'Variant B' });
    await second.getByLabel('Change a setting').selectOption('fitness');
    await second.getByLabel('Fitness formula', { exact: true }).fill('distance');
    await page.keyboard.press('Enter');
    await lab.set('Attempts a run', '30');
    await lab.set('Seeds', '2');
    await lab.button('Start 4 runs').click();
    await expect(lab.region('Your comparison')).toContainText(/progress.*seeds to tell/is);
  });
});
