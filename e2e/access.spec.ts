import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('the lab works by keyboard alone, and shortcuts leave form controls their keys', async ({ page, lab }) => {
  const { keyboard } = page;
  await lab.open();
  await keyboard.press('n');
  await lab.showcasing(1);
  await keyboard.press('-');
  await expect(page.getByLabel('Replay speed')).toHaveValue('0.5');
  await keyboard.press('g');
  await expect(page.getByLabel('Ghosts', { exact: true })).not.toBeChecked();
  await keyboard.press('?');
  await expect(page.getByRole('heading', { name: 'Keyboard shortcuts' })).toBeVisible();
  await keyboard.press('Escape');

  const tabTo = async (target) => {
    for (let tabs = 0; tabs < 40; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  await tabTo(lab.button('Skip showcase'));
  await keyboard.press('Space');
  await lab.showcasing(2);
  await expect(lab.button('Play')).toBeVisible();

  await tabTo(page.getByLabel('Mutation rate'));
  await keyboard.type('0.3');
  await keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/at=3:mutationRate:0\.31&/);
  await expect(page.getByLabel('Every generation')).toBeChecked();
});

test('the theme follows the system until another is chosen', async ({ page, lab }) => {
  const root = page.locator('html');
  await lab.open();
  await expect(root).toHaveAttribute('data-theme', 'light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await lab.button('Switch to the light theme').click();
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test('the lab works by touch, and nothing overflows', async ({ page, lab }) => {
    await lab.open();
    await expect(lab.button('Skip showcase')).toBeInViewport();
    await lab.button('Skip showcase').tap();
    await lab.showcasing(1);
    await lab.button('Hole distance').tap();
    await expect(lab.button('Hole distance')).toHaveAttribute('aria-pressed', 'true');
    await page.getByText('More settings').tap();
    await page.getByLabel('Speed bonus').selectOption('Only at the goal');
    await expect(page).toHaveURL(/at=2:speedBonus:goal/);
    await lab.set('Seed', 'x');
    await expect(page.getByRole('alert')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

test('after a click on a button, Space plays and does not press it again', async ({ lab, page }) => {
  await lab.open();
  await lab.button('New seed').click();
  const seed = await lab.seed.inputValue();
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
  await expect(lab.seed).toHaveValue(seed);
});
