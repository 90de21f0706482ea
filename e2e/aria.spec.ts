import { WALL_TRAP } from '../tests/aria/levels';
import { runJson } from '../tests/support/command';
import { expect, PAUSED, test } from './lab';
import { SMALL_PHONE } from './screens';

test.use(PAUSED);

test('she moves by steps, says what she does, and fills her lists', async ({ page, lab }) => {
  await page.goto('#/aria?seed=7&level=9');
  await expect(lab.status).toHaveText('Level 9, attempt 1');
  await expect(page.locator('.aria-spoken')).toHaveText('I know nothing about this level.');
  await lab.moreControls();
  await lab.show('This move');
  await lab.show('Memory');
  await lab.button('Step one move').click();
  await expect(page.locator('.aria-spoken')).toHaveText(/^This is new\. Trying .*10, /);
  await expect(page.locator('.aria-bubble')).toContainText('This is new.');
  await expect(lab.region('This move')).toContainText('Positive checkpoint');
  const rows = lab.region('Memory').getByRole('listitem');
  await expect(rows).toHaveCount(1);
  await expect(page.getByRole('img', { name: /Attempt 200: aria 100, q-learning \d+, random moves 0/ })).toBeVisible();

  await lab.button('Next attempt').click();
  await expect(lab.status).toHaveText('Level 9, attempt 2');
  await expect(lab.saved).toHaveText('Saved at level 9, attempt 2');
  await page.reload();
  await expect(lab.status).toHaveText('Level 9, attempt 2');
  await expect(lab.region('Memory')).toBeVisible();
  await lab.button('Forget').click();
  await expect(lab.status).toHaveText('Level 9, attempt 1');
  await expect(rows).toHaveCount(0);

  await test.step('on a low stage the banner stands at the foot, whole', async () => {
    await page.setViewportSize(SMALL_PHONE);
    await lab.seek('end');
    const stage = page.locator('.lab-stage');
    await stage.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await stage.boundingBox();
    const pixel = (up: number) =>
      page.screenshot({ clip: { x: x + width / 2, y: y + height - up, width: 1, height: 1 } });
    const panel = await pixel(55);
    expect((await pixel(8)).equals(panel)).toBe(true);
    expect((await pixel(2)).equals(panel)).toBe(false);
  });
});

test("flat out gives the command's hash, and so do its link and its file", async ({ page, lab, context }, info) => {
  const file = info.outputPath('run.json');
  const train = (...args: string[]) => runJson('train', 'aria', ...args);
  const { hash } = (await train('--seed', '7', '--out', file)).at(-1);
  const expectHash = async () => {
    await lab.show('Name and files');
    await lab.button('Show hash').click();
    await expect(page.locator('[data-hash]')).toHaveAttribute('data-hash', hash);
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/aria?seed=7');
  await lab.pace.selectOption('Flat out');
  await lab.button('Play').click();
  await expect(lab.status).toHaveText('Level 12 finished');
  await expectHash();

  const downloading = page.waitForEvent('download');
  await lab.button('Download').click();
  expect(await train('--resume', await (await downloading).path())).toMatchObject([{ hash }]);

  await lab.button('Share').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  for (const reopen of [
    () => lab.paste(link),
    () => lab.region('Name and files').locator('[type=file]').setInputFiles(file),
  ]) {
    await lab.paste('#/aria?seed=8');
    await expect(lab.status).toHaveText('Level 1, attempt 1');
    await reopen();
    await expect(lab.status).toHaveText(/^Level 12, attempt/);
    await expectHash();
  }
});

test('a replay from the chart shows her lists as they were, and the saved run keeps its finish', async ({
  page,
  lab,
}) => {
  await page.goto('#/aria?seed=16&level=7&played=0,0,0,0,0,0,30');
  await expect(lab.status).toHaveText('Level 7, attempt 31');
  await lab.show('Her levels, and the editor');
  await lab.show('Memory');
  await expect(lab.region('Memory')).toContainText('* On both lists.');
  const hash = await lab.hash();
  await expect(page.getByRole('img', { name: /Attempt 200: aria/ })).toBeVisible();
  await page.locator('.aria-contest .u-over').click({ position: { x: 1, y: 20 } });
  await expect(lab.status).toHaveText('Level 7, attempt 1');
  await expect(lab.region('Memory').getByRole('listitem')).toHaveCount(0);
  await expect(lab.region('Levels')).toContainText('✓ in attempt');
  const slider = page.getByRole('slider', { name: 'Attempt on the chart' });
  for (const key of ['End', 'Home', 'ArrowRight', 'ArrowRight']) await slider.press(key);
  await expect(slider).toHaveAttribute('aria-valuetext', /^Attempt 3: aria \d+/);
  await slider.press('Enter');
  await expect(lab.status).toHaveText('Level 7, attempt 3');
  await lab.button('Leave the replay').click();
  await expect(lab.status).toHaveText('Level 7, attempt 31');

  await expect(lab.saved).toContainText('Saved at level 7');
  await page.reload();
  await expect(lab.status).toHaveText('Level 7, attempt 31');
  expect(await lab.hash()).toBe(hash);
});

test('a level of your own travels in the link, and its trap is pointed out', async ({ page, lab }) => {
  const choose = (level: object) =>
    page
      .getByLabel('Level file')
      .setInputFiles({ name: 'wall.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(level)) });
  await page.setViewportSize({ width: 375, height: 800 });
  await page.goto('#/aria?seed=2');
  await lab.show('Her levels, and the editor');
  await choose({ ...WALL_TRAP, goal: undefined });
  await expect(page.getByText('goal is missing')).toBeVisible();
  await choose(WALL_TRAP);
  await expect(page).toHaveURL(/painted=.*Blue%20wall/);
  await lab.paste(`${page.url()}&played=20`);
  await expect(page.getByRole('alert')).toContainText(
    'At x 7, y 5, facing right, wall right, her success list says right',
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
