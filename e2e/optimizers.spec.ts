import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('the platformer switches to MAP-Elites in mid-run, and a way to play is watched, shared and bred from', async ({
  page,
  lab,
}) => {
  await lab.open('seed=7&population=30&gen=1', 1);
  const optimizer = page.getByLabel('Optimiser', { exact: true });
  const grid = lab.region('Ways to play');

  await test.step('the switch', async () => {
    await lab.show('Map');
    await lab.show('More settings');
    await expect(grid).toHaveCount(0);
    await expect(optimizer.locator('[label="Starts from new founders"] option')).toHaveText(['NEAT', 'MAP-Elites']);
    await optimizer.selectOption('MAP-Elites');
    await expect(optimizer).toHaveAccessibleDescription(/A grid keeps the best brain.*new founders. from generation 2/);
    await expect(page.getByLabel('Mutation rate')).toHaveCount(0);
    await lab.button('Skip showcase').click();
    await lab.showcasing(2);
    await expect(await lab.show('Brain')).toContainText(/Connections \d+\s*Neurons grown 0/);
    await expect((await lab.show('Species')).getByRole('img')).toHaveAccessibleName(/In generation 2, /);
    await lab.show('Timeline');
    await expect(page.getByLabel('What to change')).toContainText('Population');
    await expect(page.getByLabel('What to change').locator('option', { hasText: 'Mutation rate' })).toHaveCount(0);
  });

  await test.step('the grid', async () => {
    const cell = grid.getByRole('group', { name: 'Agents' }).getByRole('button', { disabled: false }).first();
    await cell.press('Enter');
    const line = await lab.caption(/^The best agent with time in the air .*%, pace /).textContent();
    const number = await grid.locator('[aria-pressed="true"]').getAttribute('value');
    await lab.button('Breed from it').click();
    await lab.showcasing(3);
    await expect(lab.region('Log')).toContainText('bred from the one with ');
    await lab.paste(`#/platformer?seed=7&population=30&at=2:optimizer:map-elites&gen=2&cell=${number}`);
    await expect(lab.caption(/^The best agent with/)).toHaveText(line);
  });

  await test.step("a creature's graph is explained connection by connection", async () => {
    await lab.open('seed=7&gen=6', 6, 'creature');
    const panel = await lab.show('Why this champion');
    await expect(panel.getByRole('heading', { name: 'NEAT' })).toBeVisible();
    const count = Number((await panel.getByText(/^This brain is/).textContent()).match(/\d+/)[0]);
    await expect(panel.getByRole('rowheader', { name: /→/ })).toHaveCount(count);
    await panel.getByRole('list', { name: 'Line of better parents' }).getByRole('button').first().click();
    await expect(panel).toContainText('A founder has no parents');
  });
});
