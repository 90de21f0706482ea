/** What the page says of a run is true of it. */
import { encodeLevel } from '../src/core/platform/level-code';
import { parseLevel } from '../src/core/platform/level-text';
import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

test('a fork keeps the later change of level, and warns of a setting that does nothing', async ({ page, lab }) => {
  await lab.open('seed=7&at=10:levelSeed:9&gen=33', 33);
  await lab.show('Timeline');
  await lab.set('Generation to replay', '3');
  await expect(lab.status).toHaveText('Replaying generation 3');
  await page.getByLabel('What to change').selectOption('Boosted rate');
  await expect(page.getByText('Later changes of other settings apply to the fork too.')).toBeVisible();
  await page.getByLabel('What to change').selectOption('Validation levels');
  await expect(page.getByText('Validation levels has no effect here.')).toBeVisible();
  await page.getByLabel('What to change').selectOption('Mutation rate');
  await lab.set('New value', '0.5');
  await expect(page).toHaveURL(/at=4:mutationRate:0\.5&at=10:levelSeed:9&/);
  await expect(page.getByText('This run is a fork from generation 3. In generation 33 its best scored')).toBeVisible();
});

test('on fresh levels, a part that is switched off loses what its row says', async ({ page, lab }) => {
  await lab.open('seed=7&preset=generalist&population=32&validationLevels=40&screenedLevels=0&gen=6', 6);
  await lab.show('Brain parts');
  await lab.button('Rank the parts').click();
  const part = page
    .getByRole('list', { name: /^Parts/ })
    .getByRole('listitem')
    .first();
  const scores = async (where) => (await where.textContent()).match(/\d+\.\d\d/g).map(Number);
  const [loss] = await scores(part);
  await part.getByRole('checkbox').check();
  await expect(async () => {
    const [whole, without] = await scores(page.getByText(/^The brain from generation 6 scores/));
    expect(whole - without).toBeCloseTo(loss, 1);
  }).toPass();
});

test('a distance is not called hops when the task changes', async ({ page, lab }) => {
  await lab.open('seed=7&population=6&gen=2', 2, 'creature');
  const card = lab.region('Score');
  await page.getByLabel('Task', { exact: true }).selectOption('Jump');
  await expect(card).toContainText('Distance travelled');
  await expect(card.getByRole('img')).toHaveAccessibleName(/^Distance run/);
  await lab.button('Skip showcase').click();
  await lab.showcasing(3);
  await expect(card.getByRole('img')).toHaveAccessibleName(/^Hops/);
});

test('a game in which both reach the goal is won on time', async ({ page, lab }) => {
  const level = encodeLevel(parseLevel('----------------\n-M-----------F--\nXXXXXXXXXXXXXXXX').layout);
  await lab.open(`seed=7&level=${encodeURIComponent(level)}`);
  await lab.show('Play');
  await lab.button('Play it yourself').click();
  const game = page.getByRole('dialog', { name: 'Play it yourself' });
  await expect(game).toContainText('Move to start');
  await page.keyboard.press('Space', { delay: 200 });
  await page.keyboard.down('ArrowRight');
  const headline = game.getByRole('heading', { name: /^The champion wins by [\d.]+ s$/ });
  await expect(headline).toBeVisible();
  const seconds = async (where) => Number((await where.textContent()).match(/(\d+\.\d\d) s$/)[1]);
  const [you, champion] = await Promise.all(
    [/^You/, /^Champion/].map((name) => seconds(game.getByRole('row', { name }))),
  );
  expect(await seconds(headline)).toBeCloseTo(you - champion, 1);
});
