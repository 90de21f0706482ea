import { expect, PAUSED, test } from './lab';
import { checkFit, checkRules, SMALL_PHONE, watchCanvasText } from './screens';

test.use(PAUSED);
test.beforeEach(({ page }) => watchCanvasText(page));

test('a learner takes a lesson, and opens its run in the lab', async ({ page, lab }) => {
  await page.goto('#/lessons/elitsm');
  await expect(page.getByRole('alert')).toContainText('Did you mean elitism?');
  await page.getByRole('link', { name: 'Elitism' }).click();
  await lab.button('Run it').click();
  await expect(page.getByText('Make your prediction first.')).toBeVisible();
  await page.getByRole('radio', { name: 'About as far' }).check();
  await lab.set('Elites', '51');
  await expect(page.getByRole('alert')).toContainText('50');
  await lab.set('Elites', '2');
  await lab.button('Run it').click();
  await lab.button('Read what happened').click();
  await expect(lab.status).toHaveText(/^Further than with no elites\s*You predicted “About as far”/);
  await expect(lab.region('4. What happened')).toContainText('only on average');

  await lab.button('Generation 25').click();
  await lab.seek('end');
  const score = await page.locator('[data-score]').nth(1).getAttribute('data-score');
  await expect(lab.region('4. What happened')).toContainText(`at ${Math.round(Number(score))} tiles after it`);
  await checkRules(page, 'The result');
  await checkFit(page, 'The result');

  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);

  const link = await page.getByRole('link', { name: 'Open this run in the lab' }).getAttribute('href');
  await lab.set('Elites', '0');
  await lab.button('Run it').click();
  await expect(page.getByText('Change Elites first.')).toBeVisible();
  await lab.set('Elites', '1');
  await lab.button('Run it').click();
  await expect(lab.status).toContainText('Your prediction was about 2');
  await page.setViewportSize(SMALL_PHONE);
  const [third, last] = await Promise.all([16, 25].map((stop) => lab.button(`Generation ${stop}`).boundingBox()));
  expect(last.y).toBe(third.y);

  await lab.paste(link);
  await lab.showcasing(25);
  await lab.seek('end');
  await expect(page.locator('[data-score]')).toHaveAttribute('data-score', String(score));
  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await page.reload();
  await expect(page.getByRole('listitem').filter({ hasText: 'Elitism' })).toContainText('Done');
});

test('the list and every lesson open with storage blocked, pass axe and fit a small phone', async ({ page, lab }) => {
  test.slow();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('#/lessons');
  await expect(page.getByText(/^0 of \d+ done$/)).toBeVisible();
  await checkRules(page, 'The list');
  await checkFit(page, 'The list');
  const links = page.getByRole('list', { name: 'Lessons' }).getByRole('link');
  const lessons = await links.evaluateAll((all) => all.map((link: HTMLAnchorElement) => [link.hash, link.text]));
  expect(lessons.length).toBeGreaterThanOrEqual(10);
  for (const [hash, title] of lessons) {
    await lab.paste(hash);
    await expect(page.getByRole('heading', { name: title.replace(/^\d+\. /, '') })).toBeFocused();
    await expect(page.locator('.lesson-picture :is(canvas, svg)').first()).toBeVisible();
    await checkRules(page, title, '.lesson');
    await checkFit(page, title);
  }
});
