import { expect, PAUSED, test } from './lab';
import { openEveryQuestion, SMALL_PHONE } from './screens';

test.use(PAUSED);

test('the lab works by keyboard alone, and shortcuts leave form controls their keys', async ({ page, lab }) => {
  const { keyboard } = page;
  await lab.open();
  await keyboard.press('n');
  await lab.showcasing(1);
  await keyboard.press('-');
  await expect(page.getByLabel('Replay speed')).toHaveValue('0.5');
  await keyboard.press('g');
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

  await tabTo(lab.button('More controls'));
  await keyboard.press('Enter');
  await expect(page.getByLabel('Ghosts', { exact: true })).not.toBeChecked();

  await tabTo(page.getByLabel('Mutation rate', { exact: true }));
  await keyboard.type('0.3');
  await keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/at=3:mutationRate:0\.31&/);

  await tabTo(lab.question('Timeline'));
  await keyboard.press('Enter');
  await expect(page.getByLabel('Generation to replay')).toBeVisible();
  await tabTo(page.getByLabel('Generation to replay'));
  await keyboard.type('1');
  await keyboard.press('Enter');
  await expect(lab.status).toHaveText('Replaying generation 1');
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
    await lab.show('Brain');
    await lab.button('Hole distance').tap();
    await expect(lab.button('Hole distance')).toHaveAttribute('aria-pressed', 'true');
    await lab.question('More settings').tap();
    await page.getByLabel('Speed bonus').selectOption('Only at the goal');
    await expect(page).toHaveURL(/at=2:speedBonus:goal/);
    await lab.moreControls();
    await lab.set('Seed', 'x');
    await expect(page.getByRole('alert')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test('the result of a click far down the page is seen, and the floating stage leaves the screen free', async ({
    page,
    lab,
  }) => {
    const floating = page.locator('.stage-dock:popover-open');
    await lab.open('seed=7&population=10&gen=2', 2);
    await openEveryQuestion(page);
    await lab.button('Watch it on a level it has never seen').tap();
    await expect(floating).toContainText(/^Finished so far: \d+ of \d+\./);
    for (const size of [{ width: 568, height: 320 }, { width: 375, height: 700 }, SMALL_PHONE]) {
      await page.setViewportSize(size);
      await lab.show('Test this run');
      await expect(floating).toBeInViewport({ ratio: 1 });
      const { width, height } = await floating.boundingBox();
      expect(width * height).toBeLessThanOrEqual((size.width * size.height) / 6);
    }
    await lab.button('Put the stage away').tap();
    const line = await page.locator('.caption-line').textContent();
    await expect(page.locator('.caption-line')).not.toHaveText(line);
    await expect(floating).toHaveCount(0);

    await page.getByLabel('New value').fill('12');
    await lab.button('Fork').tap();
    await expect(lab.chart).toContainText('Fork best');
    await expect(lab.chart).toBeInViewport({ ratio: 0.9 });

    await lab.button('Explorer').tap();
    await expect(floating).toContainText('Another run is open');
    await lab.button('Go to the stage').tap();
    await expect(page.locator('.lab-stage')).toBeInViewport({ ratio: 1 });
    await expect(floating).toHaveCount(0);
  });
});

test('after a click on a button, Space plays and does not press it again', async ({ lab, page }) => {
  await lab.open();
  await lab.moreControls();
  await lab.button('New seed').click();
  const seed = await lab.seed.inputValue();
  await page.keyboard.press('Space');
  await expect(lab.button('Pause')).toBeVisible();
  await expect(lab.seed).toHaveValue(seed);
});
