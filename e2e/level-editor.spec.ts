import { readFile } from 'node:fs/promises';
import { fingersOn } from './fingers';
import { expect, PAUSED, test } from './lab';
import { violations } from './screens';

test.use(PAUSED);

const FLOOR = 'X'.repeat(20);
const grid = (...rows) => `${rows.join('\n')}\n`;

function editorOf(page, lab) {
  const board = page.getByRole('application', { name: 'Level' });
  return {
    board,
    verdict: page.getByRole('region', { name: 'Verdict' }),
    async open() {
      await lab.show(page.url().includes('#/aria') ? 'Her levels, and the editor' : 'Level editor');
      await lab.button('Open the level editor').click();
      await expect(board).toBeFocused();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async download() {
      const downloading = page.waitForEvent('download');
      await lab.button('Download the level').click();
      return readFile(await (await downloading).path(), 'utf8');
    },
    drop: (name, text) => lab.drop(name, text),
    async blank() {
      await lab.button('Start from').click();
      await lab.button('A blank level').click();
    },
    resume: () => page.getByRole('button', { name: /^Continue your last drawing/ }).click(),
    /** Shares of the board's width and height. */
    async at(x, y) {
      const box = await board.boundingBox();
      return { x: box.x + x * box.width, y: box.y + y * box.height };
    },
  };
}

test('a level drawn by mouse undoes, outlives a reload, and travels as a file and a link', async ({
  page,
  lab,
  context,
}) => {
  const { open, blank, resume, press, download, drop, at } = editorOf(page, lab);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.open('seed=7&population=10');
  await open();
  await blank();
  const empty = await download();
  await page.getByRole('radio', { name: 'Platform' }).check();
  const [from, to] = [await at(0.3, 0.5), await at(0.7, 0.5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  const drawn = await download();
  expect(drawn.match(/%+/g)).toEqual([expect.stringMatching(/%{10}/)]);
  await press('Control+z');
  expect(await download()).toBe(empty);
  await press('Control+Shift+z');

  await page.reload();
  await open();
  await resume();
  await drop('map.tmx', await readFile('tests/fixtures/levels/tiny.tmx', 'utf8'));
  await expect(page.getByText('This is a Tiled map in XML')).toBeVisible();
  await drop('bad.txt', grid('-M--', 'XX~X'));
  await expect(page.getByLabel('~ is')).toHaveValue('ground');
  await press('Escape');
  expect(await download()).toBe(drawn);
  await lab.button('Close').click();
  await drop('mine.txt', `\uFEFF${drawn.replace('-', 'o').replaceAll('\n', '\r\n')}`);
  await expect(page.getByText('"mine.txt" is open. Coins left out: 1.')).toBeVisible();
  expect(await download()).toBe(drawn);

  await lab.button('Copy a link to the level').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await drop('checks.txt', grid('-M', ...Array(32).fill(`${'X%'.repeat(2000)}\n${'%X'.repeat(2000)}`)).slice(0, -4001));
  await expect(page.getByLabel('Columns')).toHaveValue('4000');
  await lab.button('Copy a link to the level').click();
  await expect(page.getByText(/It is too large.*Download it instead/)).toBeVisible();
  await lab.button('Close').click();
  await lab.paste(link);
  await expect(lab.button('Back to generated levels')).toBeVisible();
  await open();
  expect(await download()).toBe(drawn);
  await blank();
  await lab.button('Start from').click();
  await lab.button('The level on the stage').click();
  expect(await download()).toBe(drawn);
});

test('the page asks what the characters of another legend are, dropped or pasted', async ({ page, lab }) => {
  const { download, drop } = editorOf(page, lab);
  const text = await readFile('tests/fixtures/levels/other-legend.txt', 'utf8');
  const picture = () => page.locator('.legend-preview canvas').evaluate((canvas) => canvas.toDataURL());
  await lab.open('seed=7&population=10');
  await drop('theirs.map', text);
  await page.getByLabel('c is').focus();
  const before = await picture();
  await page.keyboard.press('e');
  await expect(page.getByLabel('c is')).toHaveValue('enemy');
  await expect.poll(picture).not.toBe(before);
  expect(await violations(page, '.legend')).toEqual([]);
  await lab.button('Open the level').click();
  expect(await download()).toContain('M----XX---E--EF-');

  await lab.button('Start from').click();
  await page.getByLabel('Or paste a text grid').fill(text);
  await lab.button('Open the text').click();
  await expect(page.getByLabel('c is')).toHaveValue('enemy');
  await page.getByLabel('c is').selectOption('air');
  await lab.button('Open the level').click();
  expect(await download()).toContain('M----XX---E---F-');
});

test('a level made by keyboard beats the champion only once it can be finished, and is trained on', async ({
  page,
  lab,
}) => {
  const { board, verdict, open, blank, press, download, drop } = editorOf(page, lab);
  await lab.open('seed=7');
  await open();
  await expect(verdict).toContainText('The champion fails this level already');
  await blank();
  await expect(verdict).toContainText('The champion finishes it');
  await lab.button('Start from').click();
  // The only way on is back, and up through the platform.
  const sky = '-------X------------';
  await page
    .getByLabel('Or paste a text grid')
    .fill(
      grid(
        '-'.repeat(20),
        '----XXXX------------',
        sky,
        sky,
        '%------X------------',
        sky,
        '-----M-X----------F-',
        FLOOR,
      ),
    );
  await lab.button('Open the text').click();
  await expect(verdict).toContainText('Your level beats the champion.');

  await board.focus();
  await press('g', 'ArrowLeft', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp');
  await expect(page.getByText('Column 4, row 2: ground.')).toBeAttached();
  await expect(verdict).toContainText('Nobody can finish this level');
  await press('ArrowDown', 'Delete');
  await expect(verdict).toContainText('Your level beats the champion.');
  expect(await violations(page, 'dialog')).toEqual([]);

  const drawn = await download();
  await lab.button('Watch it').click();
  await expect(lab.caption(/Champion \S+ on your level/)).toBeVisible();
  await open();
  await lab.button('Train on it').click();
  await lab.show('Log');
  await expect(page.getByRole('log')).toContainText('Level set to your own, 20 tiles long');
  await lab.button('Back to generated levels').click();
  await expect(page.getByRole('log')).toContainText('Level set to the generated one');
  await drop('mine.txt', drawn);
  await expect(page.getByText('"mine.txt" is open.')).toBeVisible();
  await lab.button('Train an explorer').click();
  await expect(page).toHaveURL(/level=20\.8\..*sensors=vision/);
});

test('an impossible level says why, in training and in the editor, and one click mends it', async ({ page, lab }) => {
  const { verdict, open } = editorOf(page, lab);
  await lab.open('seed=7&population=10');
  await open();
  await lab.button('Start from').click();
  await page
    .getByLabel('Or paste a text grid')
    .fill(await readFile('tests/fixtures/levels/winged-over-pit.txt', 'utf8'));
  await lab.button('Open the text').click();
  await expect(verdict).toContainText(/column 7, before a gap of 9 tiles.*a winged enemy at column 12/);
  await expect(lab.button('Use run speed 6')).toBeVisible();
  await lab.button('Use run speed 6').click();
  await expect(verdict).toContainText('found a way');
  await lab.button('Train on it').click();
  await expect(page).toHaveURL(/runSpeed.{1,3}6/);

  const warning = page.getByRole('alert').filter({ hasText: 'Nobody can finish the level in training' });
  await expect(lab.status).toHaveText(/Showcasing generation [1-9]/);
  await open();
  await lab.button('Use the usual speeds').click();
  await lab.button('Train on it').click();
  await expect(warning).toContainText('With run speed 6 there is a way.');
  await page.evaluate(() => scrollTo(0, 0));
  await expect(lab.chart).toBeInViewport({ ratio: 1 });
  await lab.button('Use run speed 6').click();
  await expect(warning).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });

  test('one finger paints, and two fingers or the Scroll tool only scroll', async ({ page, lab }) => {
    const { open, blank, download, at } = editorOf(page, lab);
    const fingers = await fingersOn(page);
    const swipe = async (...heights) =>
      fingers.swipe(...(await Promise.all([0.9, 0.6, 0.4].map((x) => Promise.all(heights.map((y) => at(x, y)))))));
    const place = async () => Number(await page.getByLabel('Scroll along the level').inputValue());
    await lab.open('seed=7&population=10');
    await open();
    await blank();
    const empty = await download();
    const first = await place();
    await swipe(0.1, 0.7);
    await expect.poll(place).toBeGreaterThan(first + 4);
    const second = await place();
    await fingers.choose('Scroll');
    await swipe(0.3);
    await expect.poll(place).toBeGreaterThan(second + 4);
    expect(await download()).toBe(empty);
    await page.getByRole('radio', { name: 'Platform' }).check();
    await swipe(0.3);
    expect(await download()).toMatch(/^-{15,}%{6,}-+$/m);
    await expect(lab.button('Train on it')).toBeInViewport({ ratio: 1 });
  });

  test("in Aria's editor a finger paints the tiles that it crosses, and a second finger takes the stroke back", async ({
    page,
    lab,
  }) => {
    const { board, open, resume, download, at } = editorOf(page, lab);
    const { swipe, choose: tool } = await fingersOn(page);
    const zones = async () => JSON.parse(await download()).zones;
    await page.goto('#/aria?seed=2');
    await open();
    await lab.button('Start from').tap();
    await lab.button('A blank level').tap();
    await tool('Negative');
    const [top, middle, bottom, aside] = [
      await at(0.6, 0.25),
      await at(0.6, 0.4),
      await at(0.6, 0.55),
      await at(0.3, 0.3),
    ];
    const box = await board.boundingBox();

    await swipe([top]);
    await swipe([bottom]);
    const [upper, lower] = await zones();
    expect([upper, lower]).toMatchObject([
      { width: 1, height: 1 },
      { x: upper.x, width: 1, height: 1 },
    ]);
    await lab.button('Undo').tap();
    await lab.button('Undo').tap();
    expect(await zones()).toEqual([]);

    // Up the screen, which a browser would take for scrolling if the board let it.
    await swipe([bottom], [middle], [top]);
    const column = [{ ...upper, height: lower.y - upper.y + 1 }];
    expect(await zones()).toEqual(column);
    expect(await board.boundingBox()).toEqual(box);

    await tool('Erase');
    await swipe([top], [middle], [middle, aside]);
    expect(await zones()).toEqual(column);
    await swipe([top], [middle], [bottom]);
    expect(await zones()).toEqual([]);
    // A tap straight after a swipe may only end the fling.
    await lab.button('Undo').click();
    await expect(lab.button('Redo')).toBeEnabled();
    await page.reload();
    await open();
    await resume();
    expect(await zones()).toEqual(column);
  });
});

test("Aria's editor points out a trap as it is painted, and she plays the mended level", async ({ page, lab }) => {
  const { board, verdict, open, press, download, drop } = editorOf(page, lab);
  await page.goto('#/aria?seed=2');
  await expect(lab.status).toHaveText('Level 1, attempt 1');
  await drop('step.txt', grid('----------', '-----XXXXX', '-M---XXXXX', 'XXXXXXXXXX'));
  await expect(page.getByText('A text grid has no checkpoints')).toBeVisible();
  await board.focus();
  await press('1', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(verdict).toContainText(/traps her.*At x 4, y 2, facing right, wall right/);
  await press('Delete');
  await expect(verdict).toContainText('She finishes it.');
  const file = await download();
  expect(JSON.parse(file).zones).toEqual([{ kind: 'positive', x: 1, y: 2, width: 3, height: 1 }]);

  await lab.button('Play it').click();
  await expect(page).toHaveURL(/painted=.*step/);
  await open();
  await lab.button('Start from').click();
  await lab.button('A blank level').click();
  await expect(page.getByLabel('Columns')).toHaveValue('40');
  await lab.button('Start from').click();
  await page.getByLabel('File to edit').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(file) });
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('step');
  expect(await download()).toBe(file);
});
