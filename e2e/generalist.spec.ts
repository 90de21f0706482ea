import type { Page } from '@playwright/test';
import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 1440, height: 900 } });

const stageOf = (page: Page) => page.getByRole('img', { name: /^The stage/ });

test('a memoriser is found out, its failures play, and it leads on to the generalist', async ({ lab, page }) => {
  await lab.open('seed=7&gen=50', 50);
  await expect(page.getByLabel('Mutation rate')).toBeInViewport();
  await expect(lab.question('Test this run')).toBeInViewport();
  await lab.show('Test this run');
  const card = lab.region('Did it learn, or memorise?');
  await expect(card).toContainText(/It memorised\..* only \d\d? of 500 levels/);
  await expect(card.getByRole('img', { name: /^Training and unseen/ })).toHaveAccessibleName(
    /Generation 50: unseen levels finished \d\.\d, best distance in training 100\.0/,
  );

  await lab.button('Later levels').click();
  await expect(card).toContainText(/7–12 of 4\d\d/);
  const failed = card.getByRole('list', { name: 'Failed levels' }).getByRole('button').first();
  const [, seed, ending, tiles] = (await failed.textContent())?.match(/Level (\d+) (\D+) (\d+) \//) ?? [];
  await failed.click();
  await expect(lab.caption(`on level ${seed}, which it has never seen`)).toBeVisible();
  await lab.button('Pause').click();
  await lab.seek('end');
  await expect(stageOf(page)).toHaveAccessibleName(new RegExp(`${ending}: Score`));
  expect(Math.floor(Number(await stageOf(page).getAttribute('data-score'))) - Number(tiles)).toBeLessThanOrEqual(1);

  await lab.button('Train a generalist').click();
  await expect(page).toHaveURL(/optimizer=cma/);
  await expect(lab.pace).toHaveValue('turbo');
  await expect(card).toContainText(/It (has much to learn|is learning|learned)\./);
  await lab.show('More settings');
  await expect(page.getByLabel('Mutation rate')).toHaveCount(0);
  await expect(page.getByLabel('Population', { exact: true })).not.toHaveAccessibleDescription(/no effect/);
});

test('two clicks show the trained generalist on one new level after another', async ({ lab, page }) => {
  await lab.open();
  await expect(lab.question('Test this run')).toBeInViewport();
  const card = await lab.show('Test this run');
  await card.getByRole('link', { name: 'Trained generalist' }).click();
  const line = lab.caption(/Champion \S+ on level \d+/);
  const [, champion, first] = (await line.textContent())?.match(/^Champion (\S+) on level (\d+)/) ?? [];
  await expect(lab.region('Fitness')).toContainText(/Validation\s*9\d\.\d%/);
  await page.getByLabel('Replay speed').selectOption('16×');
  await lab.button('Play').click();
  await expect(line).toContainText(/Finished so far: [1-9]/);
  await expect(line).not.toContainText(first);
  await lab.button('Pause').click();

  await lab.show('Test this run');
  await expect(card).toContainText(/It learned\. The champion finishes (49\d|500) of 500/);
  await expect(card).toContainText(`Agent ${champion}, the best in validation`);
});

test('the explorer keeps the level, and its windows link the brain to the stage', async ({ lab, page }) => {
  const query = 'optimizer=archive&sensors=vision&decideEvery=4&patience=120&start=plain&levelSeed=5';
  await lab.open(`seed=7&${query}&gen=3`, 3);
  const brain = await lab.show('Brain');
  await expect(brain.getByRole('button')).toHaveCount(4);
  await lab.drawn();
  const unlit = await stageOf(page).screenshot();
  const tiles = brain.getByRole('slider', { name: 'Tiles' });
  await tiles.press('ArrowRight');
  await expect(tiles).toHaveAttribute('aria-valuetext', 'Tile -1, +2');
  await expect.poll(async () => (await stageOf(page).screenshot()).equals(unlit)).toBe(false);

  const why = await lab.show('Why this champion');
  await expect(lab.region('Archive search')).toContainText('a copy of one brain from the archive');
  await expect(why).not.toContainText(/founder/i);
  await lab.show('Brain parts');
  await lab.button('Rank the parts').click();
  await expect(page.getByRole('list', { name: /^Parts/ }).getByRole('checkbox')).toHaveCount(118);
  await page.getByRole('button', { name: /^Switch off the \d+/ }).click();

  await lab.show('Presets');
  await lab.button('Explorer').click();
  await expect(page).toHaveURL(/population=200/);
  await expect(page).toHaveURL(/levelSeed=5/);
  await expect(lab.button('Explorer')).toHaveAttribute('aria-current', 'true');
  await expect(lab.pace).toHaveValue('turbo');
});

test('the panels speak of CMA-ES, fresh levels, vision genes and giving up', async ({ lab, page }) => {
  await lab.open('seed=7&optimizer=cma&levelsPerGeneration=2&population=20&gen=3', 3);
  await expect(lab.region('Fitness')).toContainText('Mean over 2 fresh levels');
  await expect(lab.region('Fitness')).not.toContainText('Stagnation');
  await lab.show('More settings');
  await expect(page.getByLabel('Level seed', { exact: true })).toHaveAccessibleDescription(/no effect now/);
  await lab.show('Why this champion');
  await expect(lab.region('CMA-ES')).toContainText('the centre itself');

  await lab.paste('#/platformer?seed=7&sensors=vision&patience=1&elites=0&population=20&gen=1');
  await lab.showcasing(1);
  await expect(lab.region('Why this champion').getByRole('heading', { level: 3 })).toHaveText(/^Agent 1#/);
  await page.getByRole('slider', { name: 'Gene', exact: true }).fill('49');
  await expect(page.getByText('Gene 50: Enemy -1, +3 → neuron 1')).toBeVisible();

  await lab.paste('#/platformer?seed=3&patience=30&population=2&elites=1&tournament=1&start=plain');
  await lab.showcasing(0);
  await lab.seek('end');
  await expect(stageOf(page)).toHaveAccessibleName(/Gave up: Score/);
});
