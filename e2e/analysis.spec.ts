import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

/** In one column the stage scrolls out of sight, and floats during a replay. */
const NARROW = { width: 1000, height: 800 };
const RUN = 'seed=7&gen=30';
const scoresIn = (text) => text.match(/\d+\.\d\d/g).map(Number);

test('the timeline replays a generation, races champions and forks the run', async ({ page, lab }) => {
  await lab.open(RUN, 30);
  await lab.show('Timeline');
  const picker = page.getByLabel('Generation to replay');

  await test.step('replay', async () => {
    await lab.pickFirstOf(30);
    await expect(lab.status).toHaveText('Replaying generation 0');
    await expect(picker).toHaveValue('0');
    await lab.set('Generation to replay', '31');
    await expect(page.getByRole('alert')).toContainText('from 0 to 30');
    await lab.set('Generation to replay', '7');
    await expect(lab.status).toHaveText('Replaying generation 7');
    await lab.button('Back to training').click();
    await lab.showcasing(30);
    await expect(picker).toHaveValue('30');
  });

  await test.step('race', async () => {
    await page.getByLabel('Gen 11', { exact: true }).uncheck();
    await lab.button('Race').click();
    const standings = page.getByRole('list', { name: 'Result of the race' }).getByRole('listitem');
    await expect(standings).toHaveCount(5);
    await expect(standings.first()).toContainText('Gen 30');
    await expect(standings.last()).toContainText('Gen 0');
    await lab.button('Pause').click();
  });

  await test.step('fork', async () => {
    await lab.set('Generation to replay', '3');
    await expect(lab.status).toHaveText('Replaying generation 3');
    await page.getByLabel('What to change').selectOption('Mutation rate');
    await lab.button('Fork').click();
    await expect(page.getByRole('alert')).toContainText('already 0.1');
    await lab.set('New value', '0.5');
    await lab.showcasing(33);
    await expect(page).toHaveURL(/at=4:mutationRate:0\.5&/);
    await expect(lab.chart.getByRole('img')).toHaveAccessibleName(/Generation 33: fork best .* original best/);
    await expect(page.getByText('This run is a fork from generation 3. In generation 33')).toBeVisible();
  });
});

test('Why this champion tells a birth, and leads back to a founder', async ({ page, lab }) => {
  await page.setViewportSize(NARROW);
  await lab.open(RUN, 30);
  const panel = await lab.show('Why this champion');
  const heading = panel.getByRole('heading', { level: 3 });
  await expect(panel).toContainText('survived unchanged as an elite');
  const champion = await heading.textContent();

  const winnerFor = (parent) =>
    panel
      .getByRole('list', { name: `Tournament for ${parent}` })
      .getByRole('button')
      .first();
  const winners = [await winnerFor('Parent A').textContent(), await winnerFor('Parent B').textContent()];
  await expect(panel.getByRole('list', { name: 'Parents', exact: true }).getByRole('button')).toContainText(winners);

  const gene = panel.getByRole('slider', { name: 'Gene' });
  const first = await gene.inputValue();
  await lab.button('Next mutation').click();
  await expect(gene).not.toHaveValue(first);
  await expect(gene).toHaveAttribute('aria-valuetext', /Mutation nudged it/);

  await lab.button('Replay with its parents').click();
  await expect(lab.caption(`${champion} beside its parents, ${winners.join(' and ')}.`)).toBeVisible();
  await lab.button('Hold the replay').click();

  await panel.getByRole('list', { name: 'Line of better parents' }).getByRole('button').first().click();
  await expect(heading).toHaveText(/^Agent 0#/);
  await expect(panel).toContainText('A founder has no parents');
  await lab.hide('Why this champion');
  await lab.show('Why this champion');
  await panel.getByRole('button', { name: /^Back to/ }).click();
  await expect(heading).toHaveText(champion);

  await lab.pickFirstOf(30);
  await expect(heading).toHaveText(/^Agent 0#/);
});

test('the map of deaths and the brain parts answer for the chosen generation, until a restart', async ({
  page,
  lab,
}) => {
  await page.setViewportSize(NARROW);
  await lab.open(RUN, 30);

  await test.step('deaths and diversity', async () => {
    const panel = await lab.show('Deaths');
    await expect(panel.getByRole('img', { name: /^Diversity/ })).toHaveAccessibleName(/Generation 30: diversity \d/);
    await panel.getByRole('img', { name: /^Where attempts ended/ }).click({ position: { x: 200, y: 55 } });
    await expect(lab.status).toHaveText('Replaying generation 0');
    await expect(panel.getByRole('heading', { name: 'Worst spots of generation 0' })).toBeVisible();
    await expect(panel.getByRole('list', { name: 'Worst spots' })).toContainText(
      /\d+ of 100 ran into an enemy at column/,
    );
    await lab.button('End replay').click();
    await lab.showcasing(30);
  });

  await test.step('the map', async () => {
    const panel = await lab.show('Map');
    await expect(panel.getByRole('heading', { level: 3 })).toHaveText('Where agents have been, at generation 30');
    await expect(panel.getByRole('img')).toHaveAccessibleName(/column from \d+ to \d+, row from/);
    await expect(panel.getByRole('listitem')).toHaveText(['Its champion', 'This generation: 100 agents']);
  });

  await test.step('brain parts', async () => {
    const panel = await lab.show('Brain parts');
    await lab.button('Rank the parts').click();
    const parts = panel.getByRole('listitem');
    await expect(parts).toHaveCount(11 + 16);
    const summary = panel.getByText(/^The brain from generation 30 scores/);
    const [loss] = scoresIn(await parts.first().textContent());
    expect(loss).toBeGreaterThan(1);
    await parts.first().getByRole('checkbox').check();
    await expect(async () => {
      const [whole, without] = scoresIn(await summary.textContent());
      expect(whole - without).toBeCloseTo(loss, 1);
    }).toPass();
    await lab.hide('Brain parts');
    await lab.show('Brain parts');
    await lab.button('Switch all on').click();
    await expect(parts.first().getByRole('checkbox')).not.toBeChecked();

    await lab.moreControls();
    await lab.set('Seed', '8');
    await lab.showcasing(0);
    await expect(parts).toHaveCount(0);
  });
});
