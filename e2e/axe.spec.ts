import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, type Lab, PAUSED, test } from './lab';

test.use(PAUSED);

const PHONE = { width: 375, height: 700 };

/** Runs every rule on a part of the page, and those on colour in the dark theme too. */
async function check(page: Page, what: string, part = 'html') {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // The legacy mode differs only for frames, which the page has none of, and it opens no second tab.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.include(part).analyze();
    const spot = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect.soft(spot, `${what}, ${colorScheme}`).toEqual([]);
  }
}

async function checkPage(page: Page, what: string) {
  for (const drawer of await page.locator('details:not([open]) > summary').all()) await drawer.click();
  await check(page, what);
}

/** Opens a dialog by its button, waits for `ready` in it, and closes it again. */
async function checkDialog(lab: Lab, button: string, ready: string | RegExp = /./) {
  const dialog = lab.page.getByRole('dialog');
  await lab.button(button).click();
  await expect(dialog).toContainText(ready);
  await check(lab.page, button, 'dialog[open]');
  await lab.page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
}

async function checkTab(page: Page, name: string, fill: () => Promise<unknown>) {
  const tab = page.getByRole('tab', { name });
  await tab.click();
  await fill();
  await check(page, name, `[id="${await tab.getAttribute('aria-controls')}"]`);
}

async function rankParts(lab: Lab) {
  await lab.button('Rank the parts').click();
  await lab.page
    .getByRole('list', { name: /^Parts/ })
    .getByRole('checkbox')
    .first()
    .check();
}

test('the platformer, with its tabs and dialogs', async ({ page, lab }) => {
  const panel = page.getByRole('tabpanel');
  await lab.open('seed=7&population=20&gen=3', 3);
  await lab.button('Test this run').click();
  await expect(page.getByRole('list', { name: 'Failed levels' })).toBeVisible();
  await lab.set('Mutation rate', '7');
  await page.keyboard.press('Tab');
  await checkPage(page, 'The page');
  await checkTab(page, 'Why this champion', () => expect(panel.getByRole('heading', { level: 3 })).toBeVisible());
  await checkTab(page, 'Deaths', () => expect(panel.getByRole('list', { name: 'Worst spots' })).toBeVisible());
  await checkTab(page, 'Map', () => expect(panel.getByRole('img')).toBeVisible());
  await checkTab(page, 'Brain parts', () => rankParts(lab));
  await checkDialog(lab, 'Runs', 'Open now');
  await checkDialog(lab, 'Save clip', 'Record');
  await checkDialog(lab, 'Play it yourself', 'Move to start');
  await checkDialog(lab, 'Open the level editor', /champion/);
  await lab.button('Keyboard shortcuts').click();
  await check(page, 'Shortcuts', ':popover-open');
});

test('experiments, on a phone', async ({ page, lab }) => {
  await page.setViewportSize(PHONE);
  await lab.open('seed=7&population=20');
  await lab.button('Try an experiment').click();
  await lab.button('Compare settings').click();
  await page.getByRole('group', { name: 'Variant B' }).getByLabel('Change a setting').selectOption('population');
  await page.getByRole('group', { name: 'Variant B' }).getByLabel('Population', { exact: true }).fill('10');
  await lab.set('Attempts a run', '60');
  await lab.set('Seeds', '3');
  await lab.button('Start 6 runs').click();
  await expect(page.getByRole('region', { name: 'Your comparison' })).toContainText('at least 6 seeds to tell');
  await checkPage(page, 'The page');
});

test('creatures, with their tabs and the body editor', async ({ page, lab }) => {
  await lab.open('seed=7&population=6&gen=2', 2, 'creature');
  await page.getByRole('group', { name: 'Gaits' }).getByRole('button', { disabled: false }).first().click();
  await expect(lab.button('Breed from it')).toBeVisible();
  await checkPage(page, 'The page');
  await checkTab(page, 'Over time', () => expect(page.getByRole('img', { name: /qd-score/ })).toBeVisible());
  await checkTab(page, 'Brain parts', () => rankParts(lab));
  await checkDialog(lab, 'Edit body', 'Ready to train');
});

test('Aria, with her level editor and a notice', async ({ page, lab }) => {
  await page.goto('#/aria?seed=7&level=9');
  await lab.button('Next attempt').click();
  await lab.button('Step one move').click();
  await lab.paste('#/aria?seed=x');
  await expect(page.getByRole('alert')).toBeVisible();
  await checkPage(page, 'The page');
  await checkDialog(lab, 'Open the level editor', /finish/);
});

test('the arena in a fight, between fights and at the end', async ({ page, lab }) => {
  await page.goto('#/rpg?seed=3');
  await page.getByRole('button', { name: /^Guard/ }).click();
  await checkPage(page, 'A fight');
  await lab.button('Skip fight').click();
  await page.getByRole('button', { name: /^Health/ }).click();
  await check(page, 'Spending points', '.lab-player');
  await page.setViewportSize(PHONE);
  await lab.paste('#/rpg?seed=7&fitness=duel&gen=30');
  await expect(page.getByRole('heading', { name: /^You won/ })).toBeVisible();
  await checkPage(page, 'The summary, on a phone');
});
