import { readFile, truncate, writeFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { encodeLevel } from '../src/labs/aria/model/level-code';
import { LEVELS } from '../src/labs/aria/model/levels';
import { runCommand, runJson } from '../tests/support/command';
import { expect, Lab, PAUSED, test } from './lab';
import { SMALL_PHONE, violations } from './screens';

test.use(PAUSED);

const bar = (page: Page) => page.getByRole('region', { name: 'This run' });
const savedAt = (page: Page, generation: number) =>
  expect(bar(page).getByText(`Saved at generation ${generation}`, { exact: true })).toBeVisible();

async function download(lab: Lab, button: string) {
  const file = await lab.download(button);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function pick(lab: Lab, path: string) {
  const [chooser] = await Promise.all([lab.page.waitForEvent('filechooser'), lab.button('Open').click()]);
  await chooser.setFiles(path);
}

function train(...args: string[]) {
  return runJson('train', 'platformer', '--workers', '1', ...args);
}

test('a reload or a bare link resumes the run, and a restart stays restarted', async ({ page, lab }) => {
  await lab.open('seed=7&gen=3', 3);
  await savedAt(page, 3);
  await page.reload();
  await lab.showcasing(3);

  await lab.button('Skip showcase').click();
  await lab.showcasing(4);
  await lab.button('Restart').click();
  await lab.showcasing(0);
  await page.reload();
  await lab.showcasing(0);
  await expect(bar(page)).toContainText('Nothing to save yet');

  await lab.paste('#/platformer');
  await lab.showcasing(4);
  await lab.button('Skip showcase').click();
  await lab.showcasing(5);
  await lab.paste('#/zoo');
  await expect(page.getByRole('alert')).toBeVisible();
  await page.goBack();
  await lab.showcasing(5);
});

test('runs are named, listed, opened and deleted, and two tabs keep one each', async ({ page, context, lab }) => {
  await lab.open('seed=7&gen=2', 2);
  await lab.show('Name and files');
  await lab.set('Run name', '<b>Mine</b>');
  await savedAt(page, 2);

  const other = new Lab(await context.newPage());
  await other.open('seed=7', 2);
  await other.button('Skip showcase').click();
  await savedAt(other.page, 3);
  await other.page.close();
  await lab.set('Mutation rate', '0.5');
  await expect(page.getByLabel('Run name')).toHaveValue('<b>Mine</b> (copy)');

  await lab.button('Runs').click();
  const row = (name: string) => page.getByRole('dialog').getByRole('listitem', { name, exact: true });
  await row('<b>Mine</b>').getByLabel('Name').fill('Theirs');
  await page.keyboard.press('Enter');
  await row('Theirs').getByRole('button', { name: 'Open' }).click();
  await lab.showcasing(3);
  await expect(page).toHaveURL(/\?seed=7&rules/);

  await lab.button('Runs').click();
  await lab.button('Delete').click();
  await expect(row('<b>Mine</b> (copy)')).toContainText('Platformer · generation 2');
  await lab.button('Delete for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Open now.*generation 3/]);
});

test('a run goes to the command and back, and a bad file leaves it open', async ({ page, lab }) => {
  await lab.open('seed=7&gen=2', 2);
  await lab.show('Name and files');
  await lab.button('Download').click();
  const champion = await download(lab, 'Champion as JavaScript');
  expect(await readFile(champion, 'utf8')).toBe(
    (await runCommand('export', '#/platformer?seed=7&gen=2', '--format', 'js')).stdout,
  );
  await lab.button('Download').click();
  const path = await download(lab, 'The whole run');
  const longer = test.info().outputPath('Longer.json');
  const [, straight] = await Promise.all([
    train('--resume', path, '--generations', '3', '--out', longer),
    train('--seed', '7', '--generations', '6'),
  ]);

  const text = await readFile(longer, 'utf8');
  const dataTransfer = await lab.dragged('Longer.json', text);
  await page.dispatchEvent('main', 'dragenter', { dataTransfer });
  await expect(page.getByText('Drop the file to open it')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await lab.showcasing(5);
  await expect(page.getByLabel('Run name')).toHaveValue('Longer');

  const bad = test.info().outputPath('bad.json');
  for (const [content, cause] of [
    [text.slice(0, 5000), 'cut short'],
    [text.replace('"seed":7', '"seed":8'), 'do not match its checksum'],
    ['{"name": "other"}', 'not an Evolarium run'],
    [text.replace(/"format":\d+/, '"format":999'), 'has format 999'],
  ]) {
    await writeFile(bad, content);
    await pick(lab, bad);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await truncate(bad, 301e6);
  await pick(lab, bad);
  await expect(page.getByRole('alert')).toContainText('at most 300 MB, not 301 MB');
  await truncate(bad, 0);
  expect(await lab.hash()).toBe(straight.at(-1).hash);

  const [head, ...rows] = (await readFile(await download(lab, 'CSV'), 'utf8'))
    .split('\r\n')
    .map((row) => row.split(','));
  expect(head).not.toContain('graves');
  expect(rows.map((row) => Number(row[head.indexOf('mean')]))).toEqual(straight.slice(0, -1).map(({ mean }) => mean));

  await pick(lab, path);
  await lab.showcasing(2);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a shared link gives the same hash in another browser', async ({ page, context, browser, lab }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await lab.open('seed=7&gen=2', 2);
  await lab.set('Mutation rate', '0.4');
  await lab.button('Skip showcase').click();
  await lab.showcasing(3);
  await lab.button('Share').click();
  await expect(page.getByText('Link copied. It opens at generation 3.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = new Lab(await browser.newPage(PAUSED.contextOptions));
  await friend.page.goto(link);
  await friend.showcasing(3);
  expect(await friend.hash()).toBe(await lab.hash());
  await friend.page.close();

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('Denied', 'NotAllowedError'));
  });
  await lab.button('Share').click();
  await expect(page.getByRole('dialog').getByLabel('Link')).toHaveValue(link);
});

test('hiding the tab saves at once', async ({ page, lab }) => {
  // Autosave's timer is slowed so that it cannot be what saves.
  await page.addInitScript(() => {
    const wait = setTimeout;
    Object.assign(window, { setTimeout: (act, delay) => wait(act, delay === 1500 ? 1e6 : delay) });
  });
  await lab.open('seed=7&gen=1', 1);
  await savedAt(page, 1);
  await lab.button('Skip showcase').click();
  await lab.showcasing(2);
  await savedAt(page, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await savedAt(page, 2);
});

test('a reload straight after a change keeps it, while the trainer is busy too', async ({ page, lab }) => {
  await lab.open('seed=7&gen=2', 2);
  await savedAt(page, 2);
  await lab.set('Mutation rate', '0.4');
  await lab.button('Skip showcase').click();
  await lab.showcasing(3);
  // The trainer hears nothing more, so it stays busy and saves nothing.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await lab.button('Skip showcase').click();
  await lab.set('Population', '60');
  await expect(page.getByText('from the next generation')).toBeVisible();
  await page.reload();
  await lab.showcasing(3);
  await expect(page).toHaveURL(/at=3:mutationRate:0.4&at=4:population:60/);
  await savedAt(page, 3);
});

test('a reload or a closed tab straight after a move keeps it', async ({ page, context, lab }) => {
  const turn = (at: Page, number: number) => expect(bar(at)).toContainText(`Saved at fight 1, turn ${number}`);
  await page.goto('#/rpg?seed=300');
  await expect(lab.status).toHaveText('Fighting generation 1');
  await page.keyboard.type('sg');
  await page.reload();
  await turn(page, 3);
  await page.keyboard.type('gg');
  await page.close();
  const next = await context.newPage();
  await next.goto('#/rpg');
  await turn(next, 5);
  await new Lab(next).button('Runs').click();
  await expect(next.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});

test('when storage is full the page says so, offers the download, and loses nothing once there is room', async ({
  page,
  context,
  baseURL,
  lab,
}) => {
  const devtools = await context.newCDPSession(page);
  const origin = new URL(baseURL ?? '').origin;
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 20_000 });
  await lab.open('seed=7&gen=2', 2);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(bar(page)).toContainText('Not saved');
  expect(JSON.parse(await readFile(await download(lab, 'Download it instead'), 'utf8')).generations).toBe(3);

  await lab.set('Mutation rate', '0.4');
  await page.goto('about:blank');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await page.goto('#/platformer');
  await lab.showcasing(2);
  await expect(page.getByLabel('Mutation rate', { exact: true })).toHaveValue('0.4');
  await savedAt(page, 2);
});

test('a bookmark offers the saved run, and Runs tells its runs apart and lists each once', async ({ page, lab }) => {
  const offers = lab.region('Saved runs to go on with');
  await lab.open('seed=7&population=10&gen=1', 1);
  await lab.set('Mutation rate', '0.4');
  await lab.button('Skip showcase').click();
  await savedAt(page, 2);
  await lab.paste('#/platformer?seed=7&population=10&gen=1');
  await lab.showcasing(1);
  await savedAt(page, 1);
  await lab.paste('#/platformer?seed=7&population=10');
  await lab.showcasing(0);
  await offers.getByRole('button', { name: /Level 42, seed 7 generation 2.*Mutation rate 0.4/ }).click();
  await lab.showcasing(2);
  await expect(offers).toHaveCount(0);

  await lab.paste('#/aria?seed=7&level=3&played=1,2,2');
  await expect(bar(page)).toContainText('Saved at level 3, attempt 3');
  const painted = encodeLevel({ ...LEVELS[0], name: 'Mine' });
  await lab.paste(`#/aria?${new URLSearchParams({ seed: '8', painted })}`);
  await expect(bar(page)).toContainText('Aria on Mine, seed 8');
  await lab.show('Her levels, and the editor');
  await lab.button("Back to Aria's levels").click();
  await expect(bar(page)).toContainText('Aria on The wall, seed 7 Saved at level 3, attempt 3');

  await lab.button('Runs').click();
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expect(rows.locator('.run-picture > svg')).toHaveCount(3);
  await expect(rows.last()).toContainText('Reach the goal · Population 10 · Mutation rate 0.4');
  expect(await violations(page, 'dialog')).toEqual([]);
  // Its copy goes with it.
  await page.setViewportSize(SMALL_PHONE);
  await rows.last().getByRole('button', { name: 'Delete' }).click();
  await expect(lab.button('Delete for good')).toBeInViewport({ ratio: 0.9 });
  await lab.button('Delete for good').click();
  await expect(rows).toHaveCount(2);
});
