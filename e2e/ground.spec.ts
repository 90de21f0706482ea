import type { Page } from '@playwright/test';
import { fingersOn } from './fingers';
import { expect, PAUSED, test } from './lab';
import { violations } from './screens';

test.use({ ...PAUSED, hasTouch: true, viewport: { width: 1100, height: 760 } });

const stageOf = (page: Page) => page.getByRole('img', { name: /^The stage/ });

test('a course is drawn by mouse, keys and touch, outlives a reload, and is trained on', async ({ lab, page }) => {
  await lab.open('seed=7&population=6', 0, 'creature');
  await lab.show('Ground');
  await lab.button('Draw a course').click();
  const board = page.getByRole('application', { name: 'Course board' });
  const box = await board.boundingBox();
  const at = (x: number, y: number) => ({ x: box.x + (x + 1) * 76, y: box.y + box.height / 2 - (y - 0.6) * 76 });
  await page.keyboard.press('h');
  await page.mouse.click(at(3.1, 0.3).x, at(3.1, 0.3).y);
  for (const key of ['g', 'Shift+ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter']) await board.press(key);
  await page.keyboard.press('s');
  const { swipe } = await fingersOn(page);
  await swipe([at(6, 0.2)], [at(6.5, 0.2)], [at(7, 0.2)]);
  await page.getByLabel('Start from').selectOption('Hills, newly generated');
  await lab.button('Undo').click();
  await expect(page.getByText(/^Champion 0#\d: (Ran|Head down)/)).toBeVisible();
  expect(await violations(page, 'dialog')).toEqual([]);

  await page.reload();
  await lab.button('Draw a course').click();
  await page.getByRole('button', { name: /^Continue your last drawing/ }).click();
  await lab.button('Train on it').click();
  await expect(page).toHaveURL(/4\.0_0\.30_1\.0_0\.-30_3\.0_2\.0g_6\.0_0\.20_4\.0_0\.-20/);
  await expect(stageOf(page)).toHaveAccessibleName(/on a drawn course/);
});

test('a gait for the flat floor is found out on unseen courses, and the worst one plays', async ({ lab, page }) => {
  await lab.open('run=quadruped', 199, 'creature');
  await lab.show('Test this run');
  const card = lab.region('Did it learn, or memorise?');
  await expect(card).toContainText(/It needs a flat floor\. .* On 100 courses .* averages \d\.\d m/);
  await card.getByLabel('Keep testing').uncheck();
  const worst = card.getByRole('list', { name: 'Its worst courses' }).getByRole('button').first();
  const [, seed, distance] = (await worst.textContent()).match(/Course (\d+) .* (\S+ m)$/);
  await worst.click();
  await expect(lab.caption(`on course ${seed}, which it has never seen`)).toBeVisible();
  await expect(stageOf(page)).toHaveAccessibleName(/on a course \(mixed\)/);
  await lab.button('Pause').click();
  await lab.seek('end');
  await expect(stageOf(page)).toHaveAccessibleName(new RegExp(` ${distance}`));

  await lab.button('Back to training').click();
  await lab.show('Ground');
  await lab.button('Stairs').click();
  await expect(stageOf(page)).toHaveAccessibleName(/on a course \(stairs\)/);
  const pictureAt = async (frame: number) => {
    await lab.seek(frame);
    return stageOf(page).screenshot();
  };
  const first = await pictureAt(70);
  expect((await pictureAt(0)).equals(first)).toBe(false);
  expect((await pictureAt(70)).equals(first)).toBe(true);
});
