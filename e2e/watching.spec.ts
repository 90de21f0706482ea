import { runJson } from '../tests/support/command';
import { expect, PAUSED, test } from './lab';

test('with no link, the platformer starts by itself and goes from generation to generation', async ({ page, lab }) => {
  await page.goto('');
  await expect(lab.status).toHaveText(/Showcasing generation/);
  await expect(page).toHaveURL(new RegExp(`#/platformer\\?seed=${await lab.seed.inputValue()}&rules=\\d+$`));
  await expect(page.getByLabel('Mutation rate')).toBeInViewport();
  await page.getByLabel('Replay speed').selectOption('16×');
  await expect.poll(() => lab.generation()).toBeGreaterThan(1);
});

test('turbo trains on in a hidden tab, which draws no frames', async ({ page, lab }) => {
  await page.addInitScript(() => {
    window.requestAnimationFrame = () => 0;
  });
  await lab.open();
  await page.keyboard.press('3');
  await expect(lab.status).toHaveAttribute('aria-live', 'off');
  await expect.poll(() => lab.generation()).toBeGreaterThan(100);
});

test.describe('from a paused start', () => {
  test.use(PAUSED);

  test('reduced motion starts paused, and steps go both ways', async ({ page, lab }) => {
    await lab.open();
    await expect(lab.button('Play')).toBeVisible();
    await lab.moreControls();
    await lab.show('Brain');
    const first = await lab.brainPicture();
    expect(await lab.brainPicture()).toBe(first);

    // A node that is added in each frame has the browser restyle the whole page.
    const added = await page.locator('.lab-player').evaluateHandle((player) => {
      const nodes: Node[] = [];
      const watcher = new MutationObserver((records) => nodes.push(...records.flatMap((each) => [...each.addedNodes])));
      watcher.observe(player, { childList: true, subtree: true });
      return nodes;
    });
    let steps = 0;
    do {
      await lab.button('Step one frame').click({ clickCount: 3 });
      steps += 3;
    } while ((await lab.brainPicture()) === first);
    await lab.button('Back one frame').click({ clickCount: steps });
    expect(await lab.brainPicture()).toBe(first);
    expect(await added.evaluate((nodes) => nodes.map(({ textContent }) => textContent))).toEqual([]);

    await lab.button('Play').click();
    await expect.poll(() => lab.brainPicture()).not.toBe(first);
    await lab.button('Pause').click();
    expect(await lab.brainPicture()).toBe(await lab.brainPicture());
  });

  test('skip goes on a generation, and restart goes back with the same seed or another', async ({ page, lab }) => {
    await lab.open();
    await lab.button('Skip showcase').click();
    await lab.showcasing(1);
    await lab.button('Restart').click();
    await lab.showcasing(0);
    await lab.moreControls();
    await expect(lab.seed).toHaveValue('7');

    await lab.set('Seed', '4000000000');
    await expect(page).toHaveURL(/seed=4000000000&/);
    await lab.button('New seed').click();
    await expect(lab.seed).not.toHaveValue('4000000000');
    await lab.showcasing(0);
  });

  test('the paces showcase only new champions, nothing, or every generation', async ({ page, lab }) => {
    const bests = (await train(7, 60)).map(({ best }) => best);
    // A generation that is followed by one with no new champion, and later by one with.
    const from = bests.findIndex((best, generation) => bests[generation + 1] === best);
    const next = bests.findIndex((best) => best > bests[from]);
    await lab.open(`seed=7&gen=${from}`, from);
    await page.getByLabel('Replay speed').selectOption('1/4×');
    await lab.pace.selectOption('New champions');
    await lab.button('Play').click();
    await lab.button('Skip showcase').click();
    await lab.showcasing(next);

    await lab.pace.selectOption('Turbo');
    await expect.poll(() => lab.generation()).toBeGreaterThan(next + 20);
    await expect(lab.status).toHaveText(/Evaluating generation/);

    await lab.pace.selectOption('Every generation');
    await expect(lab.status).toHaveText(/Showcasing generation/);
    const shown = await lab.generation();
    await lab.button('Skip showcase').click();
    await lab.showcasing(shown + 1);
  });

  test('the replay ends with exactly the score that the command evaluated', async ({ page, lab }) => {
    await lab.open('seed=7&gen=3', 3);
    await page.getByLabel('Replay speed').selectOption('16×');
    // The ending is on the stage for only a moment at this speed, so the page itself watches for it.
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const score = document.querySelector<HTMLElement>('[data-ending]')?.dataset.score;
        if (score === undefined) return;
        document.body.dataset.firstScore = score;
        observer.disconnect();
      }).observe(document.body, { attributes: true, subtree: true });
    });
    await lab.button('Play').click();
    await expect(page.locator('body')).toHaveAttribute('data-first-score', String((await train(7, 4))[3].best));
  });
});

async function train(seed: number, generations: number): Promise<{ best: number }[]> {
  const lines = await runJson('train', 'platformer', '--seed', `${seed}`, '--generations', `${generations}`);
  return lines.filter((line) => !line.summary);
}
