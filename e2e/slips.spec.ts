import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('in the arena, a second click or key goes to nothing that has just appeared', async ({ lab, page }) => {
  const choice = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  const strikeToTheEnd = async (strike: (count: number) => Promise<void>) => {
    await page.goto('#/rpg?seed=3&moves=s');
    await expect(lab.status).toHaveText('Fighting generation 1');
    await choice('Strike').hover();
    await choice('Strike').focus();
    for (let count = 1; count <= 20; count++) await strike(count);
    await expect(lab.status).toHaveText('You beat generation 1');
    await expect(lab.button('8 left to spend')).toBeVisible();
  };
  await strikeToTheEnd(async (clickCount) => {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  });
  await choice('Health').dblclick();
  await expect(lab.button('6 left to spend')).toBeVisible();
  await strikeToTheEnd(() => page.keyboard.press('Space'));

  await page.goto('#/rpg?seed=7&fitness=duel&gen=30');
  const summary = page.getByRole('heading', { name: /^You won/ });
  await expect(summary).toBeVisible();
  const hash = await lab.hash();
  for (const key of ['Space', '.', 'f']) await page.keyboard.press(key);
  expect(await lab.hash()).toBe(hash);
  await expect(summary).toBeVisible();
});

test('Back leaves a game and keeps its run, and a held key outlasts Try again', async ({ lab, page }) => {
  await lab.open('seed=5&population=20');
  await lab.moreControls();
  await lab.paste('#/platformer?seed=7&population=20');
  await expect(lab.seed).toHaveValue('7');
  await lab.showcasing(0);
  const game = page.getByRole('dialog', { name: 'Play it yourself' });
  await lab.show('Play');
  await lab.button('Play it yourself').click();
  await expect(game).toContainText('Move to start');
  await page.keyboard.down('ArrowRight');
  const result = game.getByRole('row', { name: /^You/ });
  await expect(result).toBeVisible();
  const first = await result.elementHandle();
  await lab.button('Try again').click();
  await first.waitForElementState('hidden');
  await expect(result).toBeVisible();
  await page.keyboard.up('ArrowRight');

  const back = () => page.evaluate(() => history.back());
  await back();
  await expect(game).toBeHidden();
  await expect(page).toHaveURL(/seed=7/);

  await test.step('a dialog that was closed otherwise costs no step back or forward', async () => {
    await lab.button('Play it yourself').click();
    await expect(game).toContainText('Move to start');
    await expect(lab.seed).toHaveValue('7');
    await lab.button('Leave').click();
    await expect(game).toBeHidden();
    await lab.paste('#/platformer?seed=9&population=20');
    await expect(lab.seed).toHaveValue('9');
    for (const [step, seed] of [
      [-1, '7'],
      [-1, '5'],
      [1, '7'],
      [1, '9'],
    ] as const) {
      await page.evaluate((by) => history.go(by), step);
      await expect(lab.seed).toHaveValue(seed);
    }
  });
});
