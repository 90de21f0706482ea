import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { fingersOn } from './fingers';
import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 800, height: 900 } });

test('the scrubber follows the replay, and moves the stage and the network both ways', async ({ page, lab }) => {
  await lab.open();
  await lab.show('Brain');
  const slider = lab.scrubber;
  const stage = page.getByRole('img', { name: /^The stage/ });
  await lab.seek(40);
  await expect(page.locator('.scrubber-readout')).toHaveText(/^Frame 40 \/ \d+$/);
  const brain = await lab.brainPicture();
  await slider.press('ArrowRight');
  await expect(slider).toHaveAttribute('aria-valuetext', /^Frame 41 of/);
  expect(await lab.brainPicture()).not.toBe(brain);

  await slider.press('End');
  await expect(stage).toHaveAttribute('data-ending');
  await slider.press('ArrowLeft');
  await expect(stage).not.toHaveAttribute('data-ending');
  await slider.fill('40');
  expect(await lab.brainPicture()).toBe(brain);

  await page.getByLabel('Replay speed').selectOption('1/4×');
  await lab.button('Play').click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(41);
  await slider.click();
  await expect(lab.button('Play')).toBeVisible();
  await lab.drawn();
  const share = Number(await slider.inputValue()) / Number(await slider.getAttribute('max'));
  expect(share).toBeCloseTo(0.5, 1);
});

test('a person plays against the champion by keyboard, while the run waits', async ({ page, lab }) => {
  await lab.open('seed=7&gen=1', 1);
  await lab.show('Play');
  await page.getByLabel('Replay speed').selectOption('1/4×');
  await lab.button('Play').click();
  await lab.button('Play it yourself').click();
  const game = page.getByRole('dialog', { name: 'Play it yourself' });
  await expect(game).toContainText('Move to start');
  const position = lab.scrubber;
  await lab.drawn();
  const waitingAt = await position.inputValue();

  for (const shortcut of ['n', '3', '.', 'g']) await page.keyboard.press(shortcut);
  await page.keyboard.down('ArrowRight');
  await expect(game.getByRole('heading', { name: /^The champion wins by [\d.]+ tiles$/ })).toBeVisible();
  await page.keyboard.up('ArrowRight');
  // Holding right from the first frame meets the first enemy here, at any frame rate.
  await expect(game.getByRole('row', { name: /^You/ })).toHaveText('YouBumped by an enemy20.0 tiles2.38 s');

  await page.keyboard.press('r');
  await expect(game).toContainText('Move to start');
  await page.keyboard.press('Space');
  await expect(game).not.toContainText('Move to start');
  await expect(position).toHaveValue(waitingAt);

  await page.keyboard.press('Escape');
  await expect(lab.button('Play it yourself')).toBeFocused();
  await expect(lab.button('Pause')).toBeVisible();
  await lab.showcasing(1);
  await expect(page.getByLabel('Ghosts', { exact: true })).toBeChecked();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true });

  test('two fingers run and jump at once', async ({ page, lab }) => {
    await lab.open();
    await lab.show('Play');
    await lab.button('Play it yourself').tap();
    const game = page.getByRole('dialog');
    await expect(game).toContainText('Move to start');
    const touchPoints = [];
    for (const name of ['Right', 'Jump']) {
      const box = await game.getByRole('button', { name }).boundingBox();
      touchPoints.push({ x: (box?.x ?? 0) + 30, y: (box?.y ?? 0) + 30 });
    }
    const fingers = await fingersOn(page);
    await fingers.hold(touchPoints);
    // Jumping clears the enemy that running alone meets.
    await expect(game.getByRole('row', { name: /^You/ })).toContainText('Fell into a hole');
    await fingers.lift();
    await lab.button('Try again').tap();
    await expect(game).toContainText('Move to start');
    await lab.button('Leave').tap();
    await expect(game).toBeHidden();
    await expect(lab.button('Play')).toBeVisible();
  });
});

test('a clip can be cancelled, and a saved one lasts as long as the replay and moves', async ({ page, lab }) => {
  await lab.open();
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  const position = lab.scrubber;
  await lab.drawn();
  await expect(position).not.toHaveAttribute('max', '0');
  const seconds = Number(await position.getAttribute('max')) / 60 + 1;
  await lab.show('Clip');
  await lab.button('Save clip').click();
  const dialog = page.getByRole('dialog', { name: 'Save clip' });
  await lab.button('Record').click();
  await expect(dialog.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await lab.button('Cancel').click();
  await expect(dialog).toContainText('Nothing was saved');

  await dialog.getByLabel('Small').check();
  const download = await lab.download('Record');
  expect(download.suggestedFilename()).toMatch(/^platformer-seed-7-generation-0\.(mp4|webm)$/);
  expect(downloads).toHaveLength(1);

  const clip = await watch(await page.context().newPage(), await readFile(await download.path()));
  expect(clip.size).toEqual([640, 360]);
  expect(clip.duration).toBeCloseTo(seconds, 1);
  const distance = (a: number[], b: number[]) => a.reduce((sum, x, at) => sum + Math.abs(x - b[at]), 0) / a.length;
  for (const [index, picture] of clip.pictures.entries()) {
    expect(distance(picture, picture.toReversed())).toBeGreaterThan(20);
    if (index > 0) expect(distance(picture, clip.pictures[index - 1])).toBeGreaterThan(1);
  }

  await page.evaluate(() => Reflect.deleteProperty(window, 'VideoEncoder'));
  await dialog.getByLabel('Full HD').check();
  await lab.button('Record').click();
  await expect(dialog.getByRole('alert')).toContainText('This browser cannot encode video');
});

/** Plays a file in the browser's own player. Each picture is the green of its pixels, which a blank one has all alike. */
function watch(page: Page, file: Buffer) {
  return page.evaluate(async (base64) => {
    const video = document.createElement('video');
    const heard = (event: string) => new Promise((resolve) => video.addEventListener(event, resolve, { once: true }));
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    await heard('loadeddata');
    const pen = new OffscreenCanvas(64, 36).getContext('2d') as OffscreenCanvasRenderingContext2D;
    const pictures = [];
    for (const share of [0.001, 0.4, 0.6, 0.99]) {
      video.currentTime = share * video.duration;
      await heard('seeked');
      pen.drawImage(video, 0, 0, 64, 36);
      pictures.push([...pen.getImageData(0, 0, 64, 36).data.filter((_, at) => at % 4 === 1)]);
    }
    return { duration: video.duration, size: [video.videoWidth, video.videoHeight], pictures };
  }, file.toString('base64'));
}
