/** Holds the manual's keys of `show=` to the page. */
import { readFileSync } from 'node:fs';
import { expect, type Lab } from './lab';

export const MAKE_LINK = "Make a teacher's link, iframe or QR code";

/** `kind` heads the table, and `name` is the lab as its rows name it. */
function listed(kind: 'Cards' | 'Settings', name: string): string[] {
  const [table] = readFileSync('docs/teaching.md', 'utf8').split(`| Lab | ${kind} |\n`)[1].split('\n\n');
  const rows = table.split('\n').filter((row) => new RegExp(`every lab|${name}`, 'i').test(row.split('|')[1]));
  return rows.flatMap((row) => row.match(/(?<=`)[\w-]+(?=`)/g)).sort();
}

/** Opens and closes the dialog, with no preview. `settings` are the keys of the lab's table. */
export async function checkKeys(lab: Lab, name: string, settings: readonly string[]) {
  const { page } = lab;
  await page.route(
    ({ search }) => search === '?preview',
    (route) => route.fulfill({ body: '', contentType: 'text/html' }),
  );
  await lab.show('For a class');
  await lab.button(MAKE_LINK).click();
  await expect(page.getByRole('group', { name: 'On the first screen' })).toBeVisible();
  const cards = await page
    .locator('.class-groups fieldset')
    .filter({ hasNot: page.locator('legend', { hasText: /^(More s|S)ettings/ }) })
    .locator('input')
    .evaluateAll((boxes: HTMLInputElement[]) => boxes.map(({ value }) => value));
  expect(listed('Cards', name)).toEqual(cards.sort());
  expect(listed('Settings', name)).toEqual(settings.toSorted());
  expect([...cards, 'show', 'note', 'present'].filter((key) => settings.includes(key))).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}
