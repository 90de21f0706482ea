/** Every screen of the labs, held to `screens.ts`. */
import type { Page } from '@playwright/test';
import { expect, type Lab, PAUSED, test } from './lab';
import { checkFit, checkRules, LAPTOP, openEveryQuestion, SMALL_PHONE, watchCanvasText } from './screens';

test.use({ ...PAUSED, viewport: LAPTOP });
test.beforeEach(({ page }) => watchCanvasText(page));

async function check(page: Page, what: string, part?: string) {
  await checkFit(page, what);
  await checkRules(page, what, part);
}

/** Opens a dialog by its button, waits for `ready` in it, and closes it again. */
async function checkDialog(lab: Lab, button: string, ready: string | RegExp) {
  const dialog = lab.page.getByRole('dialog');
  await lab.button(button).click();
  await expect(dialog).toContainText(ready);
  await check(lab.page, button, 'dialog[open]');
  await lab.page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
}

async function openAll(lab: Lab) {
  await lab.moreControls();
  await openEveryQuestion(lab.page);
}

/** Waits for the cards that every population has, and has the brain's parts ranked. */
async function fillCards({ page }: Lab) {
  await expect(page.getByRole('heading', { name: 'Evaluation' })).toBeVisible();
  await expect(page.locator('[data-card=map]').getByRole('img')).toBeVisible();
  await page.locator('[data-card=parts]').getByRole('button', { name: 'Rank the parts' }).click();
  await page.locator('.parts').getByRole('checkbox').first().check();
}

test('the platformer, and every question open', async ({ page, lab }) => {
  await lab.open('seed=7&population=20&gen=3', 3);
  await checkRules(page, 'The first screen');
  await lab.set('Mutation rate', '7');
  await page.keyboard.press('Tab');
  await openAll(lab);
  await fillCards(lab);
  await expect(page.getByRole('list', { name: 'Worst spots' })).toBeVisible();
  await lab.show('Test this run');
  await expect(page.getByRole('list', { name: 'Failed levels' })).toBeVisible();
  await check(page, 'Every question');
  expect(await page.evaluate(() => [...window.canvasText.keys()])).toEqual(
    expect.arrayContaining(['START', 'Champion', 'Generation']),
  );
});

test("the platformer's dialogs", async ({ page, lab }) => {
  await lab.open('seed=7&population=20&gen=1', 1);
  await checkDialog(lab, 'Search', 'Tournament size');
  await checkDialog(lab, 'Runs', 'Open now');
  await lab.show('Clip');
  await checkDialog(lab, 'Save clip', 'Record');
  await checkDialog(lab, 'Download', /champion/i);
  await lab.show('Play');
  await checkDialog(lab, 'Play it yourself', 'Move to start');
  await checkDialog(lab, 'Open the level editor', /champion/);
  await lab.moreControls();
  await lab.button('Keyboard shortcuts').click();
  await check(page, 'Shortcuts', ':popover-open');
});

test('an experiment, a formula and the floating stage', async ({ page, lab }) => {
  await lab.open('seed=7&population=20&fitness=distance-seconds');
  await lab.show('Experiments');
  await lab.button('Compare settings').click();
  await page.getByRole('group', { name: 'Variant B' }).getByLabel('Change a setting').selectOption('population');
  await page.getByRole('group', { name: 'Variant B' }).getByLabel('Population', { exact: true }).fill('10');
  await lab.set('Attempts a run', '60');
  await lab.set('Seeds', '3');
  await lab.button('Start 6 runs').click();
  await expect(page.getByRole('region', { name: 'Your comparison' })).toContainText('at least 6 seeds to tell');
  await lab.show('Your own reward');
  await checkFit(page, 'The cards');
  await page.setViewportSize(SMALL_PHONE);
  await lab.button('Watch it on a level it has never seen').click();
  await lab.button('Hold the replay').click();
  await checkRules(page, 'On a phone', '.stage-dock, [data-card=experiments], [data-card=reward]');
});

test('creatures, every question open, and the body editor', async ({ page, lab }) => {
  await lab.open('seed=7&population=6&gen=2', 2, 'creature');
  await checkRules(page, 'The first screen');
  await openAll(lab);
  await fillCards(lab);
  await page.getByRole('group', { name: 'Gaits' }).getByRole('button', { disabled: false }).first().click();
  await check(page, 'Every question');
  await lab.openTab('Over time');
  await expect(page.getByRole('img', { name: /qd-score/ })).toBeVisible();
  await checkRules(page, 'Over time', '[data-card=grid]');
  await checkDialog(lab, 'Edit body', 'Ready to train');
});

test('Aria, with a notice and her level editor', async ({ page, lab }) => {
  await page.goto('#/aria?seed=7&level=9');
  await lab.button('Next attempt').click();
  await checkRules(page, 'The first screen');
  await openAll(lab);
  await lab.button('Step one move').click();
  await lab.paste('#/aria?seed=x');
  await expect(page.getByRole('alert')).toBeVisible();
  await check(page, 'Every question');
  await checkDialog(lab, 'Open the level editor', /finish/);
});

test('the arena in a fight, between fights and at the end', async ({ page, lab }) => {
  await page.goto('#/rpg?seed=3');
  await page.getByRole('button', { name: /^Guard/ }).click();
  await check(page, 'The first screen');
  await lab.button('Skip fight').click();
  await page.getByRole('button', { name: /^Health/ }).click();
  await check(page, 'Spending points', '.lab-player');
  await lab.paste('#/rpg?seed=7&fitness=duel&gen=30');
  await expect(page.getByRole('heading', { name: /^You won/ })).toBeVisible();
  await openAll(lab);
  await check(page, 'The summary, and every question');

  await page.setViewportSize(SMALL_PHONE);
  const [health, summary] = await Promise.all(
    ['.arena-hud', '.arena-summary'].map((each) => page.locator(each).boundingBox()),
  );
  expect(summary.y).toBeGreaterThanOrEqual(health.y + health.height);
});
