/** A calm first screen, with all else near at hand. */
import { defaults } from '../src/core/settings';
import { creatureRules } from '../src/labs/creature/model/rules';
import { platformerRules } from '../src/labs/platformer/model/rules';
import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 1366, height: 768 } });

const LINKS = ['platformer?seed=7&gen=3', 'creature?seed=7&population=4&gen=1', 'aria?seed=7', 'rpg?seed=7'];

/** Each member of a group of radio buttons counts, and so does the slider beside a number. */
function survey() {
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const withText = shown('body *').filter(({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent.trim()),
  );
  return {
    controls: shown('a[href], button, input, select, textarea, summary, [tabindex="0"]').length,
    smallestText: Math.min(...withText.map((each) => Number.parseFloat(getComputedStyle(each).fontSize))),
  };
}

/** Of the open search's results: those that the page does not show. */
function missingResults() {
  return [...document.querySelectorAll<HTMLElement>('[role=option]')].flatMap((option) => {
    const { card, setting, tool } = JSON.parse(option.dataset.value);
    const holder = document.querySelector(
      { header: 'header', stage: '.lab-player', controls: '.transport' }[card] ?? `[data-card=${card}]`,
    );
    const names = [...(holder?.querySelectorAll('button, a, label, h3, input') ?? [])]
      .filter((each) => each.checkVisibility())
      .map((each) => (each.getAttribute('aria-label') ?? each.textContent).trim());
    const isThere = setting
      ? holder?.querySelector(`[data-setting=${setting}]`)
      : holder && (!tool || names.some((name) => name.startsWith(tool)));
    return isThere ? [] : [setting ?? card + (tool ? `: ${tool}` : '')];
  });
}

/** What the default run has no use for: another optimiser's settings, and their cards. The search still shows them. */
function unusedBy(lab: string) {
  const rules = { platformer: platformerRules, creature: creatureRules }[lab];
  const cards = lab === 'platformer' ? ['grid', 'grid: Breed from it', 'breedFrom', 'species-chart', 'pool'] : [];
  return [...(rules?.table.unused(defaults(rules.table)) ?? []), ...cards];
}

for (const link of LINKS) {
  const [name] = link.split('?');
  test(`the first screen of ${name} is calm, and one click shows any tool or setting`, async ({ page, lab }) => {
    await page.goto(`#/${link}`);
    await expect(lab.status).toHaveText(/^(Showcasing generation [13]|Level 1|Fighting)/);
    for (const whole of ['[data-card=chart]', '.lab-player', '.questions'])
      await expect(page.locator(whole)).toBeInViewport({ ratio: 1 });
    const { controls, smallestText } = await page.evaluate(survey);
    expect(controls).toBeLessThanOrEqual(30);
    expect(smallestText).toBeGreaterThanOrEqual(13);

    await lab.moreControls();
    for (const question of await page.locator('.question > h2 button').all()) await question.click();
    await expect(page.locator('[data-card=chart]')).toBeInViewport({ ratio: 1 });
    await lab.button('Search').click();
    await expect(page.getByRole('option').first()).toBeVisible();
    const unused = unusedBy(name);
    await expect
      .poll(async () => (await page.evaluate(missingResults)).filter((key) => !unused.includes(key)))
      .toEqual([]);
  });
}

test('the search goes to a setting or a tool by keyboard, and what is opened stays open', async ({ page, lab }) => {
  const find = async (typed: string) => {
    await page.locator('.lab-player').focus();
    await page.keyboard.press('/');
    await expect(page.getByRole('combobox', { name: 'Setting or tool' })).toBeFocused();
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
  };
  await lab.open();
  await expect(page.getByLabel('Mutation rate', { exact: true })).toBeInViewport();
  for (const [typed, found] of [
    ['tournament', page.getByLabel('Tournament size', { exact: true })],
    ['momentum', page.getByLabel('Momentum', { exact: true })],
    ['save clip', lab.button('Save clip')],
    ['seed', lab.seed],
    ['open the level', lab.button('Open the level editor')],
  ]) {
    await find(typed);
    await expect(found).toBeFocused();
    await expect(found).toBeInViewport();
  }
  await find('grid of');
  await expect(page.getByText('This run keeps no grid.')).toBeInViewport();

  await page.getByRole('button', { name: /^Can I beat it/ }).click();
  await page.reload();
  await expect(page.getByLabel('Tournament size', { exact: true })).toBeVisible();
  await expect(lab.button('Save clip')).toBeVisible();
  await expect(lab.seed).toBeVisible();
  await expect(lab.button('Open the level editor')).toBeHidden();
});
