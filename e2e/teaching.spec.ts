/** A teacher's link: making it, framing it, presenting it, and racing what comes back. */
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { encode } from 'uqr';
import { ariaRules } from '../src/labs/aria/model/settings';
import { creatureRules } from '../src/labs/creature/model/rules';
import { platformerRules } from '../src/labs/platformer/model/rules';
import { arenaRules } from '../src/labs/rpg/model/settings';
import { runJson } from '../tests/support/command';
import { expect, PAUSED, test } from './lab';
import { violations } from './screens';
import { checkKeys, MAKE_LINK } from './teaching';

test.use({ ...PAUSED, viewport: { width: 800, height: 600 } });

const LABS = [
  { name: 'platformer', rules: platformerRules, query: 'seed=7', setting: 'tournament' },
  { name: 'creatures', rules: creatureRules, query: 'seed=7&population=4', setting: 'task' },
  { name: 'aria', rules: ariaRules, query: 'seed=7', setting: 'learner' },
  { name: 'arena', rules: arenaRules, query: 'seed=7', setting: 'counter' },
];
const READY = /^(Showcasing|Level 1|Fighting)/;

/** Pixels that the page, or a column of it, can be scrolled by. */
function overflow() {
  const boxes = [...document.querySelectorAll('html, .lab-main, .lab-side')];
  return Math.max(...boxes.flatMap((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]));
}

async function expectSmallFrame(page: Page, what: string) {
  await expect.poll(() => page.evaluate(overflow), what).toBe(0);
  const controls = page.locator('a[href], button, input, select, summary, [tabindex="0"]').filter({ visible: true });
  expect(await controls.count(), what).toBeLessThanOrEqual(12);
  expect((await page.locator('.lab-stage').boundingBox()).height, what).toBeGreaterThan(240);
}

async function expectCode(page: Page, url: string) {
  const { data } = encode(url, { ecc: 'L', boostEcc: true, border: 4 });
  const dark = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : [])));
  const path = page.getByRole('button', { name: 'Enlarge the QR code' }).locator('path');
  await expect.poll(async () => (await path.getAttribute('d')).match(/\d+ \d+/g)).toEqual(dark);
}

test('every lab fits a small frame and a projector, and has the keys that the manual lists', async ({ page, lab }) => {
  for (const { name, rules, query, setting } of LABS) {
    await page.setViewportSize({ width: 800, height: 600 });
    await page.goto(`#/${rules.lab}?${query}&show=stage,chart,${setting}&note=Try%2050`);
    await expect(page.locator(`[data-setting=${setting}]`)).toBeVisible();
    await expect(lab.status).toHaveText(READY);
    await expectSmallFrame(page, name);

    await lab.button('Show everything').click();
    await checkKeys(lab, name, Object.keys(rules.table.rows));
    await lab.paste(`#/${rules.lab}?${query}&note=Try%2050&present=start`);
    await expect(lab.region('Join in')).toBeVisible();
    for (const [width, height] of [
      [1024, 768],
      [1366, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => page.evaluate(overflow), `${name} at ${width}`).toBe(0);
    }
  }
});

test('a teacher builds a link, whose preview keeps nothing, and presents it', async ({ page, lab }) => {
  const note = '<b>Try</b> 50 & see';
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open('seed=7&population=20&gen=2', 2);
  await expect(page.getByText('Saved at generation 2').first()).toBeVisible();
  await lab.show('For a class');
  await lab.button(MAKE_LINK).click();
  const dialog = page.getByRole('dialog');
  const link = dialog.getByLabel('Link', { exact: true });
  const preview = page.frameLocator('iframe');
  const saved = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('evolarium'));
      const entries = await done(database.transaction('entries').objectStore('entries').getAll());
      return [entries, { ...localStorage }, history.length];
    });
  await dialog.getByLabel('Where this run stands now').check();
  const before = await saved();
  await expect(preview.locator('[role=status]')).toHaveText('Showcasing generation 2');
  await dialog.getByLabel('Note').fill('x'.repeat(201));
  await expect(dialog.getByRole('alert')).toContainText('at most 200 characters long, not 201');
  await dialog.getByLabel('Note').fill(note);
  await lab.button('Pick none').click();
  for (const name of ['Tournament size', 'Stage']) await dialog.getByLabel(name, { exact: true }).check();
  await expect(preview.locator('.lab-note')).toHaveText(note);
  await expect(preview.locator('[data-setting]')).toHaveAttribute('data-setting', 'tournament');
  expect(await violations(page, 'dialog')).toEqual([]);
  await dialog.getByLabel("a seed of each student's own").check();
  await expect(preview.locator('[role=status]')).toHaveText('Showcasing generation 0');
  expect(await saved()).toEqual(before);

  await expect(dialog).toContainText('Only this machine can open this link.');
  await lab.set('Hosted address', 'example.org/lab');
  const url =
    'https://example.org/lab/#/platformer?population=20&show=stage,tournament&note=%3Cb%3ETry%3C%2Fb%3E%2050%20%26%20see&rules=1';
  await expect(link).toHaveValue(url);
  await expectCode(page, url);

  await lab.button('Present now').click();
  await expect(lab.region('Join in')).toBeVisible();
  await expect(page).toHaveURL(/present=own/);
  await expectCode(page, url);
  await lab.showcasing(2);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(lab.button('Present')).toBeFocused();
  await expect(page).not.toHaveURL(/show=|note=|present=/);

  await test.step('the offer of the saved run fits a small frame, and the keyboard outlasts it', async () => {
    await lab.set('Mutation rate', '0.3');
    await lab.button('Skip showcase').click();
    await expect(lab.saved).toHaveText('Saved at generation 3');
    await page.setViewportSize({ width: 800, height: 600 });
    await lab.open('seed=7&population=20&show=stage,chart,tournament&note=Try%2050');
    await expect(lab.region('Saved runs to go on with')).toBeVisible();
    await expectSmallFrame(page, 'With an offer');
    await lab.button('Stay with this run').press('Enter');
    await expect(page.getByRole('main')).toBeFocused();
    await expect(lab.pace).toBeVisible();
    await page.keyboard.press('Space');
    await expect(lab.button('Pause')).toBeVisible();
  });
});

test('the view outlasts a champion, a reload and a bad link, and takes in what a link names', async ({ page, lab }) => {
  await lab.open('seed=7&population=20&experiment=crossover&show=trained&note=Look');
  await expect(lab.region('Experiments')).toBeVisible();
  await lab.region('Trained champions').getByRole('link').first().click();
  await expect(page).toHaveURL(/gen=[1-9].*&show=trained&note=Look/);
  await expect(lab.region('Experiments')).toBeHidden();
  await lab.button('Show everything').click();
  await page.reload();
  await lab.button("Teacher's view").click();
  await expect(page.locator('[data-card]')).toHaveAttribute('data-card', 'trained');
  expect(await violations(page)).toEqual([]);
  for (const link of ['#/platformer?seed=x&show=stage', '#/nowhere?show=stage']) {
    await lab.paste(link);
    await expect(page.getByRole('alert')).toContainText(/cannot be opened|no lab/);
    await lab.button('Show everything').click();
    await expect(page.getByRole('navigation', { name: 'Labs' })).toBeVisible();
  }
});

test("it trains in another site's sandbox, where storage and the history refuse", async ({ page, baseURL }) => {
  const source = `${baseURL}#/platformer?seed=7&show=stage,chart,tournament&note=Try%2050`;
  const site = createServer((_, response) =>
    response.end(`<!doctype html><iframe sandbox="allow-scripts" width="800" height="600" src="${source}"></iframe>`),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.addInitScript(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException('Refused', 'SecurityError');
    };
  });
  try {
    await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}/`);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('status')).toHaveText('Showcasing generation 0');
    await frame.getByRole('button', { name: 'Skip showcase' }).click();
    await expect(frame.getByRole('alert')).toHaveText('Not saved');
    expect(await frame.locator('html').evaluate(overflow)).toBe(0);
    await frame.getByRole('button', { name: 'Share' }).click();
    await expect(frame.getByLabel('Link', { exact: true })).toHaveValue(
      /seed=7&gen=1&show=stage,chart,tournament&note=/,
    );
    expect(errors).toEqual([]);
  } finally {
    site.close();
    site.closeAllConnections();
  }
});

test("a class's links are all ranked as by rank, race in heats, and outlast a reload", async ({ page, lab }) => {
  await lab.open('seed=1&population=8&show=race&note=Go,%20go!');
  await lab.button('Skip showcase').click();
  await expect(page).toHaveURL(/gen=1/);
  const rows = Array.from({ length: 13 }, (_, index) => {
    const [name, link] = [`Pupil ${'ABCDEFGHIJKLM'[index]}`, page.url().replace('seed=1', `seed=${index + 1}`)];
    return [`${name}: ${link}`, `${name}\t${link}\t7b`, `${name},${link},7b`][index % 3];
  });
  const list = [...rows, 'Late: #/platformer?seed=20&population=8&rules=1'].join('\r\n');
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  writeFileSync(join(folder, 'links.txt'), list);
  const ranking = runJson('rank', join(folder, 'links.txt')).finally(() => rmSync(folder, { recursive: true }));

  await lab.button('Race friends').click();
  await page.getByLabel('Share links').fill(list);
  await lab.button('Add links').click();
  await expect(page.getByRole('heading', { name: '14 ready', exact: true })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'Untrained' })).toHaveAccessibleName('Late');
  const lines = (await ranking).slice(0, -1);
  await page.reload();
  await lab.button('Race friends').click();
  await expect(page.getByRole('heading', { name: '14 ready', exact: true })).toBeVisible();
  await page.getByLabel('Share links').fill(list);
  await lab.button('Add links').click();
  await expect(page.getByRole('alert')).toHaveText('Entered already: 14 links.');
  await lab.button('Start the race').click();
  await expect(page.getByRole('img', { name: /^12 race on/ })).toBeVisible();
  await expect(page.getByRole('dialog').locator('canvas')).toBeVisible();
  await lab.button('Skip to the finish').click();
  await expect(page.getByRole('rowheader')).toHaveText(lines.map(({ name }) => new RegExp(`^${name}`)));
  await page.getByLabel('On the stage').selectOption('Places 13–14');
  const last = lines.slice(12).map(({ name }) => name);
  expect((await page.getByLabel('Camera').getByRole('option').allTextContents()).slice(1).sort()).toEqual(last.sort());

  await lab.button('Entrants').click();
  await lab.button('Add links').press('Tab');
  await lab.button('Remove Pupil K').press('Enter');
  await expect(page.getByRole('listitem', { name: 'Pupil L' })).toBeFocused();
});
