import { jsonLines, runCommand } from '../tests/support/command';
import { expect, PAUSED, test } from './lab';

test.use({ contextOptions: { ...PAUSED.contextOptions, permissions: ['clipboard-read', 'clipboard-write'] } });

test('a person fights, spends points and is countered; a reload and a shared link keep every move', async ({
  lab,
  page,
}) => {
  const choice = (name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  await page.goto('#/rpg?seed=3');
  await expect(lab.status).toHaveText('Fighting generation 1');
  await choice('Guard').click();
  await expect(page.getByRole('log')).toContainText('You raise your shield');
  await lab.button('Skip fight').click();
  await expect(lab.status).toHaveText('You beat generation 1');

  await choice('Health').click();
  await expect(choice('Health')).toContainText('11 (+1)');
  await lab.button('Undo').click();
  await page.keyboard.type('22222222');
  await lab.button('Next fight').click();
  await expect(page.getByRole('group', { name: 'Your move' })).toBeFocused();
  await lab.show('Its parents and stats');
  await expect(lab.region('Its parents and stats')).toContainText(
    'Its defence counted twice, for the 8 points you put into attack.',
  );

  await page.getByLabel('Counter rule', { exact: true }).uncheck();
  await choice('Strike').click();
  await expect(lab.saved).toHaveText('Saved at fight 2, turn 2');
  const hash = await lab.hash();
  await page.reload();
  expect(await lab.hash()).toBe(hash);

  await lab.button('Share').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/at=3:counter:false.*moves=g\w+22222222ns$/);
  await lab.moreControls();
  await lab.button('New seed').click();
  await expect(lab.status).toHaveText('Fighting generation 1');
  await lab.paste(link);
  await expect(lab.status).toHaveText('Fighting generation 2');
  expect(await lab.hash()).toBe(hash);
});

test("on a phone: Node's hash, the summary, an earlier monster, and the scripted player", async ({ lab, page }) => {
  const { stdout } = await runCommand(...'train rpg --seed 7 --generations 30 --set fitness=duel --json'.split(' '));
  const { hash, wins } = jsonLines(stdout).at(-1);
  await page.setViewportSize({ width: 375, height: 760 });
  await page.goto('#/rpg?seed=7&fitness=duel&gen=30');
  expect(await lab.hash()).toBe(hash);
  await expect(page.getByRole('heading', { name: `You won ${wins} fights` })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  await page.getByRole('slider', { name: 'Generation' }).press('Home');
  await lab.show('Its parents and stats');
  await expect(lab.region('Its parents and stats')).toContainText('A founder');

  await lab.button('Same seed').click();
  await page.getByLabel('Speed of the scripted player').selectOption('16');
  await lab.button('Watch').click();
  await expect(page.getByRole('log')).toContainText('Fight 2.');
  await lab.button('Take over').click();
  await expect(lab.button('Watch')).toBeVisible();
});
