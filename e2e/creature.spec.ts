import { stat } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { runJson } from '../tests/support/command';
import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 800, height: 700 } });

const stageOf = (page: Page) => page.getByRole('img', { name: /^The stage/ });

function train(options: string, ...more: string[]) {
  return runJson(...`train creature --seed 7 --workers 1 ${options}`.split(' '), ...more);
}

test('a link opens its generation, whose replay ends on the evaluated score, and a reload resumes', async ({
  page,
  lab,
}) => {
  const stage = stageOf(page);
  const { best } = (await train('--generations 4'))[3];
  await lab.open('seed=7&gen=3', 3, 'creature');
  await lab.seek('end');
  await expect(stage).toHaveAttribute('data-score', String(best));
  await expect(stage).toHaveAccessibleName(new RegExp(`(Ran|Head down at) ${best.toFixed(2)} m`));

  await test.step('the picture depends on the frame and the ghosts alone', async () => {
    const pictureAt = async (frame: number) => {
      await lab.seek(frame);
      await expect(stage).not.toHaveAttribute('data-ending');
      return stage.screenshot();
    };
    const first = await pictureAt(20);
    expect((await pictureAt(40)).equals(first)).toBe(false);
    expect((await pictureAt(20)).equals(first)).toBe(true);
    await page.keyboard.press('g');
    expect((await pictureAt(20)).equals(first)).toBe(false);
  });

  await lab.button('Skip showcase').click();
  await expect(lab.saved).toHaveText('Saved at generation 4');
  await page.reload();
  await lab.showcasing(4);
  await page.getByLabel('Replay speed').selectOption('16×');
  await lab.button('Play').click();
  await expect.poll(() => lab.generation()).toBeGreaterThan(4);
});

test('the stage lights a part and races champions, and a race is saved as a clip', async ({ page, lab }) => {
  // On land a swimmer's head is down at once, which keeps the clip short.
  await lab.open('seed=7&population=2&body=swimmer&gen=1', 1, 'creature');
  await lab.show('Brain');
  const picture = () => lab.drawn().then(() => stageOf(page).screenshot());
  const plain = await picture();
  const muscle = page.getByRole('button', { name: 'Neck muscle' });
  await muscle.press('Enter');
  expect((await picture()).equals(plain)).toBe(false);

  await lab.show('Timeline');
  await lab.button('Race').click();
  await expect(page.getByRole('list', { name: 'Result of the race' }).getByRole('listitem')).toHaveCount(2);
  await lab.show('Clip');
  await lab.button('Save clip').click();
  await page.getByLabel('Small').check();
  const clip = await lab.download('Record');
  expect(clip.suggestedFilename()).toMatch(/^creature-swimmer-running-seed-7-generation-1\.(mp4|webm)$/);
  expect((await stat(await clip.path())).size).toBeGreaterThan(30_000);
});

test('a change of task in mid-run changes the world', async ({ page, lab }) => {
  await lab.open('seed=7&population=6', 0, 'creature');
  await expect(stageOf(page)).toHaveAccessibleName(/champion runs$/);
  for (const [task, words] of [
    ['Swim', /champion swims\. Swam/],
    ['Jump', /champion jumps\. Hopped/],
  ] as const) {
    await page.getByLabel('Task', { exact: true }).selectOption(task);
    await lab.button('Skip showcase').click();
    await expect(stageOf(page)).toHaveAccessibleName(new RegExp(task, 'i'));
    await lab.seek('end');
    await expect(stageOf(page)).toHaveAccessibleName(words);
  }
});

test("a creature's run file opens from the platformer, and changes of lab leave nothing behind", async ({
  page,
  lab,
}) => {
  const path = test.info().outputPath('walker.json');
  const { best } = (await train('--generations 3 --set population=6 --out', path))[2];
  await lab.open('seed=7&population=10');
  await lab.show('Name and files');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), lab.button('Open').click()]);
  await chooser.setFiles(path);
  await expect(page).toHaveURL(/#\/creature\?seed=7&/);
  await lab.showcasing(2);
  await lab.seek('end');
  await expect(stageOf(page)).toHaveAttribute('data-score', String(best));

  const workers = 1 + Math.min(await page.evaluate(() => navigator.hardwareConcurrency), 8);
  const tools = await page.context().newCDPSession(page);
  const goThereAndBack = async () => {
    for (const [name, words] of [
      ['Platformer', /runs the level/],
      ['Creatures', /champion runs$/],
    ] as const) {
      await page.getByRole('link', { name, exact: true }).click();
      await expect(stageOf(page)).toHaveAccessibleName(words);
      await expect(lab.status).toHaveText(/^Showcasing/);
      await lab.show('Brain');
      await expect(lab.region('Why this champion').getByRole('heading', { level: 3 })).toBeVisible();
      // Playwright loses track of a worker whose parent ends while it is starting.
      await expect.poll(() => page.workers().length).toBe(workers);
      await Promise.all(page.workers().map((worker) => worker.evaluate(() => 0)));
    }
    await tools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await tools.send('Runtime.getHeapUsage');
    return { usedSize, ...(await tools.send('Memory.getDOMCounters')) };
  };
  const rounds = [];
  while (rounds.length < 4) rounds.push(await goThereAndBack());
  const [, before, , after] = rounds;
  // V8's object shapes can hold on to one old page. A leak would grow in every round.
  expect(Math.min(...rounds.slice(1).map(({ nodes }, round) => nodes - rounds[round].nodes))).toBeLessThanOrEqual(0);
  expect(after.usedSize).toBeLessThan(1.25 * before.usedSize);
});
