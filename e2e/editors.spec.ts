/** What all four editors share: what they open on, what they keep, dropped files, and a small phone. */
import { readFile } from 'node:fs/promises';
import { expect, type Lab, PAUSED, test } from './lab';
import { violations } from './screens';

test.use({ ...PAUSED, hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

const RUN = '{"format": 1, "lab": "creature"}';
const EEL = '0.-500.50_1.0.300_2.500.50~3.0.1_4.1.2~5.3.4~6~Eel';

const topDialog = ({ page }: Lab) => page.locator('dialog[open]').last();
const offer = ({ page }: Lab) => page.getByRole('button', { name: /^Continue your last drawing/ });

async function close(lab: Lab) {
  await lab.button('Close').tap();
  await expect(topDialog(lab)).toHaveCount(0);
}

/** `last` is the button that is most at risk of being pushed out. */
async function expectToFit(lab: Lab, last: string) {
  await expect(lab.button(last)).toBeInViewport({ ratio: 1 });
  const faults = await topDialog(lab).evaluate((dialog) =>
    [
      ...[dialog, ...dialog.querySelectorAll('.button')].filter((box) => box.scrollWidth > box.clientWidth + 1),
      ...[...dialog.querySelectorAll('*')].filter(
        (part) => part.textContent && Number.parseFloat(getComputedStyle(part).fontSize) < 13,
      ),
    ].map(({ outerHTML }) => outerHTML.slice(0, 100)),
  );
  expect(faults).toEqual([]);
  expect(await violations(lab.page, 'dialog[open]')).toEqual([]);
}

test('a level editor opens on the stage, offers the last drawing, and takes dropped files', async ({ page, lab }) => {
  const columns = page.getByLabel('Columns');
  await lab.open('seed=7&population=10');
  await lab.show('Level editor');
  await lab.button('Open the level editor').tap();
  await expect(columns).toHaveValue('150');
  await lab.set('Columns', '200');
  await expect(page.getByText(/^The goal has moved to column 19\d/)).toBeVisible();
  await close(lab);
  await lab.button('Open the level editor').tap();
  await expect(columns).toHaveValue('150');
  await expectToFit(lab, 'Train on it');
  await offer(lab).tap();
  await expect(columns).toHaveValue('200');

  // The search never gets its script, so it is still under way when it is cancelled.
  await page.route('**/challenge.worker*', () => {});
  await lab.button('Evolve a level that beats the champion').tap();
  await lab.drop('run.json', RUN);
  await expect(topDialog(lab).getByRole('alert')).toContainText('"run.json" cannot be opened here');
  await page.keyboard.press('Control+z');
  await lab.button('Cancel').tap();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(columns).toHaveValue('200');

  await lab.drop('theirs.map', await readFile('tests/fixtures/levels/other-legend.txt', 'utf8'));
  await page.getByLabel('c is').selectOption('air');
  await expectToFit(lab, 'Open the level');
  await lab.button('Open the level').tap();
  await expect(columns).toHaveValue('16');
  await lab.button('Undo').tap();
  await expect(columns).toHaveValue('200');
  await close(lab);

  await lab.paste('#/aria?seed=2');
  await lab.show('Her levels, and the editor');
  await lab.button('Open the level editor').tap();
  await expectToFit(lab, 'Play it');
  await lab.drop('run.json', RUN);
  await expect(topDialog(lab)).toContainText('"run.json" cannot be opened. This is a saved run');
  await expect(page).toHaveURL(/aria\?seed=2/);
});

test('a body keeps its task and its drafts, and no file reaches the run behind an editor', async ({ page, lab }) => {
  const [name, task] = [topDialog(lab).getByLabel('Name'), page.getByLabel('Its task')];
  const rename = async (text: string) => {
    await name.fill(text);
    await name.press('Enter');
  };
  await lab.open(`seed=7&population=4&task=swim&body=${EEL}`, 0, 'creature');
  const card = await lab.show('Body');
  const eel = await readFile(await (await lab.download('Download the body')).path(), 'utf8');
  await card.getByRole('button', { name: 'Biped' }).tap();

  await lab.button('Edit body').tap();
  await rename('Stork');
  await task.selectOption('jump');
  await close(lab);
  await lab.button('Edit body').tap();
  await expect(name).toHaveValue('Biped');
  await expectToFit(lab, 'Keep the brain');
  await offer(lab).tap();
  await expect(task).toHaveValue('jump');

  await lab.drop('run.json', RUN);
  await expect(topDialog(lab).getByRole('alert')).toContainText('This is a saved run, not a body.');
  await lab.drop('eel.json', eel);
  await expect(task).toHaveValue('swim');
  await expect(lab.button('Keep the brain')).toHaveCount(0);
  await lab.button('Undo').tap();
  await expect(name).toHaveValue('Stork');
  await close(lab);
  await expect(page).toHaveURL(/body=biped/);

  await lab.button('Draw a new one').tap();
  await expect(page.getByText('0/100 joints')).toBeVisible();
  await rename('Third');
  await close(lab);
  await expect(card.getByRole('button', { name: /^Continue/ })).toHaveCount(3);

  await lab.show('Ground');
  await lab.button('Draw a course').tap();
  const board = page.getByRole('application', { name: 'Course board' });
  for (const key of ['g', 'Shift+ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await board.press(key);
  await close(lab);
  await lab.button('Draw a course').tap();
  await expect(offer(lab)).toBeVisible();
  await expectToFit(lab, 'Train on it');
  await lab.drop('eel.json', eel);
  await expect(topDialog(lab).getByRole('alert')).toContainText('A course has no file of its own');
  await close(lab);
  await expect(page).toHaveURL(/body=biped/);

  await lab.drop('eel.json', eel);
  await expect(page).toHaveURL(/Eel.*task=swim/);
  await page.reload();
  await lab.show('Body');
  await lab.button('Continue Stork').tap();
  await expect(task).toHaveValue('jump');
});
