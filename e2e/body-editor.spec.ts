import { readFile } from 'node:fs/promises';
import { fingersOn } from './fingers';
import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

async function open(page, lab, query = '') {
  await page.goto(`#/creature?seed=7&population=4${query}`);
  await lab.showcasing(0);
  await lab.show('Body');
  const board = page.getByRole('application', { name: 'Drawing board' });
  return {
    board,
    card: page.getByRole('region', { name: 'Body', exact: true }),
    checks: page.getByRole('region', { name: 'Checks' }),
    tool: (name) => page.getByRole('radio', { name }).check(),
    counts: (joints, bones, muscles) =>
      expect(page.getByText(`${joints}/100 joints · ${bones}/200 bones · ${muscles}/200 muscles`)).toBeVisible(),
    /** Pixels from the middle of the board. */
    async at(x, y) {
      const box = await board.boundingBox();
      return { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
    },
  };
}

test('a creature drawn by mouse outlives a reload, trains, and travels as a file', async ({ page, lab }) => {
  const { board, card, checks, tool, counts, at } = await open(page, lab);
  const drag = async (x, y, toX, toY) => {
    const [from, to] = [await at(x, y), await at(toX, toY)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
  };
  await lab.button('Draw a new one').click();
  await drag(-120, 100, 0, -60);
  await drag(0, -60, 120, 100);
  await drag(200, 0, 300, 0);
  await expect(checks).toContainText('The body is in 2 pieces');
  await expect(lab.button('Start from noise')).toBeDisabled();
  await page.keyboard.press('Control+z');
  await drag(-120, 100, 120, 100);
  await tool('Muscle');
  await drag(-60, 20, 60, 20);
  await expect(checks).toContainText('no leverage inside a rigid frame');
  await tool('Delete');
  await drag(0, 100, 0, 100);
  await counts(3, 2, 1);
  await expect(checks).not.toContainText('leverage');

  await lab.button('Twitch').click();
  const muscle = board.locator('.muscle');
  await expect(muscle).not.toHaveAttribute('d', await muscle.getAttribute('d'));
  await page.keyboard.press('Escape');
  await lab.set('Name', '<b>Arch');

  await page.reload();
  await lab.button('Continue <b>Arch').click();
  await counts(3, 2, 1);
  await expect(lab.button('Keep the brain')).toHaveCount(0);
  await lab.button('Start from noise').click();
  await expect(card).toContainText('<b>Arch3 joints, 1 muscle');
  await expect(card).not.toContainText('Unfinished');

  const downloading = page.waitForEvent('download');
  await lab.button('Download the body').click();
  const buffer = await readFile(await (await downloading).path());
  await card.getByRole('button', { name: 'Swimmer' }).click();
  await expect(page).toHaveURL(/body=swimmer&task=swim/);
  const pick = (contents) =>
    card.locator('[type=file]').setInputFiles({ name: 'arch.json', mimeType: 'application/json', buffer: contents });
  await pick(Buffer.from(JSON.stringify({ ...JSON.parse(buffer.toString()), muscles: [] })));
  await expect(card).toContainText('at least one muscle');
  await expect(card).toContainText('Swimmer6 joints');
  const dataTransfer = await lab.dragged('arch.json', buffer.toString());
  await card.dispatchEvent('drop', { dataTransfer });
  await expect(card).toContainText('<b>Arch3 joints');

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.button('Copy a link to the body').click();
  await expect(card).toContainText('Link copied');
  await card.getByRole('button', { name: 'Biped' }).click();
  await expect(card).toContainText('Biped8 joints');
  await lab.paste(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(card).toContainText('<b>Arch3 joints');
});

test('a mend is shown, made and undone, and the stage mends a body that is stuck', async ({ page, lab }) => {
  const triangle = '0.-500.50f_1.0.800f_2.500.50f~3.0.1_4.1.2_5.0.2~6.3.4_7.4.5~8~Triangle';
  const { board, card, checks, counts } = await open(page, lab, `&body=${triangle}`);
  await lab.button('Edit body').click();
  await lab.button('Free the muscles').hover();
  await expect(board.locator('.bone')).toHaveCount(4);
  await counts(3, 3, 2);
  await board.hover();
  await expect(board.locator('.bone')).toHaveCount(3);
  await lab.button('Mend all').focus();
  await expect(board.locator('.bone')).toHaveCount(4);
  await page.keyboard.press('Enter');
  await expect(checks).toHaveText('Ready to train.');
  await page.keyboard.press('Control+z');
  await counts(3, 3, 2);
  await page.keyboard.press('Escape');

  const stuck = page.getByRole('region', { name: 'Why it is stuck' });
  await expect(stuck).toContainText('No muscle can move the body');
  await lab.button('Mend the body').click();
  await expect(card).toContainText('4 joints, 2 muscles');
  await lab.show('Log');
  await expect(page.getByText('New body: the best 2 brains carry over')).toBeVisible();
  await expect(stuck).toHaveCount(0);
});

test('a tail is added by keyboard alone, and the brain is kept', async ({ page, lab }) => {
  const { board, checks, counts } = await open(page, lab);
  const keys = async (list) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  await lab.button('Edit body').press('Enter');
  await expect(board).toBeFocused();
  await keys('n n n n Enter Shift+ArrowLeft Shift+ArrowUp Enter Escape');
  await keys('m Shift+N Enter n Enter');
  await counts(13, 14, 9);
  await expect(checks).toHaveText('Ready to train.');
  await keys('Escape');
  await expect(lab.button('Edit body')).toBeFocused();
  await keys('Enter');
  await counts(12, 13, 8);
  await page.getByRole('button', { name: /^Continue your last drawing/ }).press('Enter');
  await expect(board).toBeFocused();
  await counts(13, 14, 9);
  await lab.button('Keep the brain').press('Enter');
  await lab.show('Log');
  await expect(page.getByText('New body: the best 2 brains carry over')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  test('fingers draw a body that trains, and a pinch zooms without drawing', async ({ page, lab }) => {
    const { board, card, counts, at } = await open(page, lab);
    const fingers = await fingersOn(page);
    const swipe = async (...frames) =>
      fingers.swipe(...(await Promise.all(frames.map((frame) => Promise.all(frame.map(([x, y]) => at(x, y)))))));
    const top = async (where) => (await where.boundingBox()).y;
    expect(await top(lab.region('Trained champions'))).toBeLessThan(await top(lab.question('Brain')));
    await lab.button('Draw a new one').tap();
    await swipe([[-60, 50]], [[-30, 0]], [[0, -50]]);
    await swipe([[0, -50]], [[30, 0]], [[60, 50]]);
    await fingers.choose('Muscle');
    await swipe([[-30, 0]], [[0, 0]], [[30, 0]]);
    await counts(3, 2, 1);
    const width = async () => (await board.locator('.bone').first().boundingBox()).width;
    const before = await width();
    await swipe(
      [
        [-40, 0],
        [40, 0],
      ],
      [
        [-80, 0],
        [80, 0],
      ],
    );
    await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1);
    await counts(3, 2, 1);
    await expect(async () => {
      await lab.button('Add feet and leg muscles').tap();
      await expect(board.locator('.foot')).toHaveCount(2, { timeout: 1000 });
    }).toPass();
    await expect(page.getByText('Tap again to mend')).toBeVisible();
    await lab.button('Add feet and leg muscles').tap();
    await expect(lab.button('Add feet and leg muscles')).toHaveCount(0);
    await expect(lab.button('Start from noise')).toBeInViewport({ ratio: 1 });
    await lab.button('Start from noise').tap();
    await expect(card).toContainText('3 joints, 1 muscle');
    await lab.showcasing(0);
  });
});
