import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

const metresIn = (text) => text.match(/−?\d+\.\d\d(?= m)/g).map((each) => Number(each.replace('−', '-')));
const figure = (within, label) => within.locator('dl > div', { hasText: label }).first().locator('dd');

async function open(lab, query, generation) {
  await lab.page.goto(`#/creature?seed=7&${query}gen=${generation}`);
  await lab.showcasing(generation);
}

test('the brain, the score and the species follow the run', async ({ lab }) => {
  await open(lab, 'stagnationLimit=1&at=4:mutationStrength:1&', 8);

  await test.step('brain', async () => {
    await lab.show('Brain');
    const brain = lab.region("The champion's brain");
    await expect(brain).toContainText(/Clock \d\.\d\d Hz/);
    await expect(brain.getByRole('button', { name: /touch|height|Clock|Constant/ })).toHaveCount(26);
    const atRest = await lab.brainPicture();
    await lab.seek(20);
    const moving = await lab.brainPicture();
    expect(moving).not.toBe(atRest);
    const muscle = brain.getByRole('button', { name: / muscle/ }).first();
    await muscle.hover();
    await expect(muscle).toHaveClass(/lit/);
    expect(await lab.brainPicture()).not.toBe(moving);
  });

  await test.step('score', async () => {
    const score = lab.region('Score');
    await expect(score.getByRole('img')).toHaveAccessibleName(/Distance run \(m\) by generation. Generation 8: best/);
    await expect(score).toContainText('Generation 4: Mutation strength 1.');
    const best = Number.parseFloat(await figure(score, 'Best').textContent());
    const lengths = Number(await figure(score, 'In body lengths').textContent());
    expect(best / lengths).toBeGreaterThan(1.2);
  });

  await test.step('species', async () => {
    await lab.show('Species');
    const chart = lab.region('Species').getByRole('img');
    await expect(chart).toHaveAccessibleName(/In generation 8, .*with the champion/);
    const sizes = (await chart.getAttribute('aria-label')).match(/(?<=has )\d+/g).map(Number);
    expect(sizes.reduce((a, b) => a + b)).toBe(24);
    await chart.click({ position: { x: 2, y: 60 } });
    await expect(lab.status).toHaveText('Replaying generation 0');
  });
});

test('a gait of the archive is watched and bred from, by keyboard', async ({ page, lab }) => {
  await open(lab, '', 4);
  const archive = await lab.show('Gait archive');
  const filled = archive.getByRole('group', { name: 'Gaits' }).getByRole('button', { disabled: false });
  await expect(filled).toHaveCount(Number.parseInt(await figure(archive, 'Coverage').textContent(), 10));
  const total = async () =>
    metresIn((await filled.evaluateAll((cells) => cells.map((cell) => cell.title))).join()).reduce(
      (sum, score) => sum + Math.max(score, 0),
      0,
    );
  await expect.poll(total).toBeCloseTo(Number.parseFloat(await figure(archive, 'QD-score').textContent()), 0);

  const gait = filled.last();
  const cell = Number(await gait.getAttribute('value'));
  const [score] = metresIn(await gait.getAttribute('title'));
  await gait.focus();
  await page.keyboard.press('ArrowUp');
  await expect(archive.locator(`[value="${cell + 8}"]`)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(lab.status).toHaveText('Replaying generation 4');
  expect(metresIn(await lab.caption('The best gait with').textContent())).toEqual([score]);

  await lab.button('Breed from it').click();
  await lab.showcasing(5);
  await expect(archive).toContainText('Generation 5 was bred from that gait.');
  await expect(await lab.show('Log')).toContainText('bred from the one with time in the air');
  await expect(lab.button('Breed from it')).toBeDisabled();
  await expect(async () => {
    await archive.locator(`[value="${cell}"]`).click();
    await expect(lab.status).toHaveText('Replaying generation 5', { timeout: 500 });
  }).toPass();
  await lab.button('Breed from it').click();
  await expect(page).toHaveURL(new RegExp(`at=5:breedFrom:${cell}-1&at=6:breedFrom:${cell}-2`));
  await lab.showcasing(6);

  await lab.openTab('Over time');
  await expect(archive.getByRole('img').first()).toHaveAccessibleName(/Generation 6: coverage \d+/);
  await expect(archive.getByRole('img').last()).toHaveAccessibleName(/Generation 6: qd-score \d+/);
});

test('the timeline and the ranking of parts reach back across a change of body', async ({ page, lab }) => {
  await open(lab, 'at=4:body:biped&', 6);
  await lab.show('Brain');
  const senses = lab.region("The champion's brain").getByRole('button', { name: /touch|height/ });
  await expect(senses.first()).toBeVisible();
  expect(await senses.count()).not.toBe(24);
  await lab.show('Timeline');
  await lab.set('Generation to replay', '3');
  await expect(senses).toHaveCount(24);
  const [score] = metresIn(await lab.caption('The champion of generation 3').textContent());

  await lab.show('Brain parts');
  await lab.button('Rank the parts').click();
  const summary = page.locator('.parts-summary');
  await expect(summary).toContainText(`generation 3 scores ${score.toFixed(2)} m whole`);
  const first = page
    .getByRole('list', { name: /^Parts/ })
    .getByRole('listitem')
    .first();
  const [loss] = metresIn(await first.textContent());
  await first.getByRole('checkbox').check();
  await expect.poll(async () => score - metresIn(await summary.textContent()).at(-1)).toBeCloseTo(loss, 1);
  await expect(lab.region("The champion's brain").locator('s')).toHaveCount(1);

  await lab.show('Timeline');
  await lab.button('Race').click();
  const standings = page.getByRole('list', { name: 'Result of the race' });
  await expect(standings).toContainText('Gen 0');
  await expect(standings).toContainText('Gen 6');
});
