import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('a change reaches the address bar, the log and the chart, and can be taken back', async ({ page, lab }) => {
  await lab.open('seed=7&gen=2', 2);
  const field = page.getByLabel('Mutation rate');
  await lab.set('Mutation rate', '0.25');
  await expect(field).toHaveAccessibleDescription(/from generation 3/);
  await expect(page).toHaveURL(/\?seed=7&at=3:mutationRate:0\.25&rules=\d+$/);

  await lab.button('Skip showcase').click();
  await expect((await lab.show('Log')).getByRole('log')).toContainText('[GEN 3] Mutation rate set to 0.25');
  await expect(lab.chart).toContainText('Generation 3: Mutation rate 0.25');

  await lab.showcasing(3);
  await lab.button('Reset Mutation rate to 0.1').click();
  await expect(field).toHaveValue('0.1');
  await expect(page).toHaveURL(/at=3:mutationRate:0\.25&at=4:mutationRate:0\.1&/);
});

test('a slider commits when it is let go', async ({ page, lab }) => {
  await lab.open();
  await lab.show('More settings');
  await page.locator('.setting', { hasText: 'Blend α' }).locator('[type=range]').hover();
  await page.mouse.down();
  await expect(page.getByLabel('Blend α')).toHaveValue('0.5');
  await expect(page).not.toHaveURL(/alpha/);
  await page.mouse.up();
  await expect(page).toHaveURL(/at=1:alpha:0\.5&/);
});

test('a field follows its value after a drag that ends where it began, and over what was half typed', async ({
  page,
  lab,
}) => {
  await lab.open();
  const field = page.getByLabel('Population', { exact: true });
  const slider = page.locator('.setting', { has: field }).locator('[type=range]');
  const { width, height } = await slider.evaluate((element) => element.getBoundingClientRect().toJSON());
  const moveTo = (share: number) => slider.hover({ position: { x: share * width, y: height / 2 } });
  await moveTo(0.3);
  await page.mouse.down();
  await page.mouse.up();
  const before = await field.inputValue();
  await page.mouse.down();
  await moveTo(0.6);
  await expect(field).not.toHaveValue(before);
  await moveTo(0.3);
  await page.mouse.up();
  await expect(field).toHaveValue(before);

  await lab.show('Presets');
  await lab.button('Generalist').click();
  await expect(field).toHaveValue('128');
  await field.press('Tab');
  await expect(page).toHaveURL(/population=128&/);
  await expect(page).not.toHaveURL(/at=/);

  await lab.moreControls();
  await lab.seed.fill('12');
  await lab.paste('#/platformer?seed=8');
  await expect(lab.seed).toHaveValue('8');
});

test('a setting that restarts the run says so, and does', async ({ page, lab }) => {
  await lab.open('seed=7&gen=2', 2);
  await lab.show('More settings');
  await expect(page.getByLabel('Hidden neurons', { exact: true })).toHaveAccessibleDescription(/restarts the run/);
  await lab.set('Hidden neurons', '256');
  await lab.showcasing(0);
  await expect(page).toHaveURL(/\?seed=7&hidden=256&/);
});

test('a bad value names the setting and its range, changes nothing and stays to be mended', async ({ page, lab }) => {
  await lab.open();
  const address = page.url();
  const field = page.getByLabel('Mutation rate');
  await field.fill('7');
  await field.blur();
  await expect(page.getByRole('alert')).toHaveText('Mutation rate must be a number from 0 to 1, not "7".');
  await expect(field).toHaveValue('7');
  await field.press('Escape');
  await expect(field).toHaveValue('0.1');

  await lab.show('More settings');
  await lab.set('Elites', '101');
  await expect(page.getByRole('alert')).toContainText('Elites must be from 0 to the population, 100');
  expect(page.url()).toBe(address);
  await lab.set('Elites', '10');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await lab.moreControls();
  await lab.set('Seed', '-1');
  await expect(page.getByRole('alert')).toContainText('seed must be a whole number from 0 to');
});
