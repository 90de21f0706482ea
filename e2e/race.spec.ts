import { readFile } from 'node:fs/promises';
import papa from 'papaparse';
import { runJson } from '../tests/support/command';
import { expect, test } from './lab';
import { SMALL_PHONE, violations } from './screens';

const RACES = [
  { id: 'creature', noun: 'course', shipped: 'biped', query: 'body=hopper&population=8&gen=1', width: 1440 },
  { id: 'platformer', noun: 'level', shipped: 'generalist', query: 'population=20&gen=3', width: 320 },
];

for (const { id, noun, shipped, query, width } of RACES) {
  test(`friends race in the ${id} lab, with the scores of rank`, async ({ page, lab }) => {
    const link = `#/${id}?seed=2&${query}`;
    const ranking = runJson('rank', link, shipped, '--round', '2');
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`#/${id}?seed=1`);
    await lab.show('Race');
    await page.getByRole('button', { name: 'Race friends' }).click();
    const address = page.url();
    const dialog = page.getByRole('dialog', { name: 'Race friends' });
    const entry = (name: string) => dialog.getByRole('listitem', { name });

    await dialog
      .getByLabel('Share links')
      .fill(`=Ada\thttps://example.org/${link}\nBo: ${link}&oops=1\nCy: #/${id}?seed=3&gen=50000`);
    await dialog.getByRole('button', { name: 'Add links' }).click();
    const dataTransfer = await page.evaluateHandle(async (name) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([await (await fetch(`runs/${name}.json`)).blob()], 'Di.json'));
      return transfer;
    }, shipped);
    await dialog.dispatchEvent('drop', { dataTransfer });
    await expect(entry('Bo')).toContainText('There is no setting "oops"');
    await expect(dialog.getByText('2 ready, 1 on the way, 1 cannot race')).toBeVisible();
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(entry('Cy')).toContainText('Cancelled.');

    await dialog.getByRole('button', { name: `Another ${noun}` }).click();
    await dialog.getByRole('button', { name: 'Start the race' }).click();
    await expect(dialog.getByRole('button', { name: 'Pause' })).toBeFocused();
    await expect(dialog.locator('canvas')).toBeVisible();
    await page.keyboard.press('f');
    const downloading = page.waitForEvent('download');
    await dialog.getByRole('button', { name: 'Download CSV' }).click();
    const text = await readFile(await (await downloading).path(), 'utf8');
    const rows = papa.parse<Record<string, string>>(text, { header: true }).data;
    const lines = (await ranking).slice(0, -1);
    expect(rows.slice(0, 2).map(({ score, evaluations }) => [+score, +evaluations])).toEqual(
      lines.map(({ score, evaluations }) => [score, evaluations]),
    );
    expect(rows.map(({ name }) => name).sort()).toEqual(["'=Ada", 'Bo', 'Cy', 'Di']);
    expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    expect(await violations(page, 'dialog')).toEqual([]);
    expect(page.url()).toBe(address);
  });
}

test("on a phone, what is entered or refused is seen, and a race on the open run's level keeps its style", async ({
  page,
  lab,
}) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto('#/platformer?seed=1&population=8&levelStyle=rugged&levelSeed=9');
  await lab.show('Race');
  await lab.button('Race friends').click();
  const dialog = page.getByRole('dialog', { name: 'Race friends' });
  await dialog.getByLabel('Share links').fill('Ada');
  await lab.button('Add links').click();
  await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
  await dialog.getByLabel('Share links').fill('Ada: #/platformer?seed=2&population=8&gen=1');
  await lab.button('Add links').click();
  const entered = dialog.getByText('16 evaluations');
  await expect(entered).toBeInViewport({ ratio: 0.9 });

  await page.reload();
  await lab.button('Race friends').click();
  await expect(dialog.getByRole('listitem', { name: 'Ada' })).toBeVisible();
  expect(await dialog.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
  await expect(entered).toBeVisible();
  await lab.button("The open run's").click();
  await lab.button('Start the race').click();
  await expect(dialog).toContainText('rugged level 9');
});
