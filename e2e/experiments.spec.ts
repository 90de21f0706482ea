import { readFile } from 'node:fs/promises';
import papa from 'papaparse';
import { expect, PAUSED, test } from './lab';

test.use(PAUSED);

const group = (page, name) => page.getByRole('group', { name });

async function csv(lab, name) {
  const file = await lab.download(`${name} as CSV`);
  return papa.parse(await readFile(await file.path(), 'utf8'), { header: true, dynamicTyping: true }).data;
}

test('a link opens a guided experiment, and the answer follows from the runs', async ({ page, lab }) => {
  await lab.open('seed=7&experiment=random-search');
  const question = 'Does evolution beat random search?';
  await expect(group(page, question)).toBeInViewport();
  await group(page, question).getByRole('button', { name: 'Random wins' }).click();
  const outcome = lab.region(question);
  await expect(outcome.getByRole('progressbar')).toBeVisible();
  await expect(outcome).toContainText('Evolution wins. The runs go against your guess', { timeout: 70_000 });

  const runs = await csv(lab, 'Runs');
  expect(runs.map(({ cost }) => cost)).toEqual(Array(60).fill(4000));
  const [random, bred] = ['Random search', 'Evolution'].map((name) => runs.filter(({ variant }) => variant === name));
  const ahead = bred.filter(({ best }, seed) => best > random[seed].best).length;
  await expect(outcome).toContainText(`ahead on ${ahead} of 30 seeds. That is unlikely to be luck`);
  await expect(outcome).toContainText(`${random.filter(({ succeeded }) => succeeded).length} of 30 succeeded`);
  await lab.showcasing(0);

  const verdict = await outcome.locator('.experiment-verdict').textContent();
  await lab.paste('#/rpg?seed=1');
  await expect(lab.status).toHaveText('Fighting generation 1');
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await lab.show('Experiments');
    await expect(outcome.locator('.experiment-verdict')).toHaveText(verdict);
  }

  await lab.paste('#/platformer?seed=7&experiment=nonsense');
  await expect(page.getByRole('alert')).toContainText('They are: optimizers, crossover, random-search');
});

test('a comparison refuses bad settings, warns, and runs at equal cost', async ({ page, lab }) => {
  await lab.open('seed=7&population=20');
  await expect(lab.button('Compare settings')).toHaveCount(0);
  await expect(lab.question('Experiments')).toBeInViewport();
  await lab.show('Experiments');
  await lab.button('Compare settings').click();
  const experiments = lab.region('Experiments');
  await expect(experiments).toContainText('is the same as an earlier variant');

  const second = group(page, 'Variant B');
  const population = second.getByLabel('Population', { exact: true });
  await second.getByLabel('Change a setting').selectOption('population');
  await population.fill('3');
  await population.press('Enter');
  await expect(second.getByRole('alert')).toContainText('Elites must be from 0 to the population');
  await lab.button('Start 40 runs').click();
  await expect(population).toBeFocused();
  await population.fill('50');
  await lab.set('Attempts a run', '30');
  await expect(experiments.getByRole('alert')).toContainText('“B: Population 50” takes 50 attempts');
  await lab.set('Attempts a run', '110');
  await lab.set('Seeds', '3');
  await expect(experiments).toContainText('With fewer than 6 seeds');

  await second.getByLabel('Change a setting').selectOption('levelSeed');
  await second.getByLabel('Level seed', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await expect(experiments).toContainText('the scores do not compare');
  await expect(page.getByLabel('Judge by', { exact: true })).toHaveValue('unseen');

  await lab.button('Start 6 runs').click();
  await expect(lab.region('Your comparison')).toContainText(/unseen levels.*it takes at least 6 seeds to tell/);
  const runs = await csv(lab, 'Runs');
  expect(runs.map(({ seed, generations, cost }) => [seed, generations, cost])).toEqual(
    [7, 8, 9].flatMap((seed) => [
      [seed, 5, 100],
      [seed, 2, 100],
    ]),
  );
  expect((await csv(lab, 'Summary')).map(({ finding }) => finding)).toEqual([null, 'too-few']);
  await expect(page).toHaveURL(/seed=7&population=20&rules/);
});

for (const name of ['platformer', 'creature']) {
  test(`Benchmark 8 runs repeats the open ${name} run on its first seed, and can be stopped`, async ({ page, lab }) => {
    await lab.open('seed=7&population=6&gen=4', 4, name);
    await lab.show('Experiments');
    const experiments = lab.region('Experiments');
    await page.getByLabel('Generations each').selectOption('5');
    await lab.button('Benchmark 8 runs').click();
    await expect(experiments).toContainText('The median is');
    await expect(page.getByRole('list', { name: 'Best score of each seed' }).getByRole('listitem')).toHaveCount(8);
    expect(await csv(lab, 'Curves')).toHaveLength(8 * 5);
    const [{ hash }] = await csv(lab, 'Runs');

    await group(page, 'Does crossover help?').getByRole('button', { name: 'It helps' }).click();
    await expect(lab.region('Does crossover help?').getByRole('list', { name: 'Variants' })).toBeVisible();
    await experiments.getByRole('button', { name: 'Stop' }).click();
    await expect(experiments).toContainText('Partial');
    await expect(experiments).toContainText(`stopped after ${(await csv(lab, 'Runs')).length} of 200 runs`);

    await lab.showcasing(4);
    expect(await lab.hash()).toBe(hash);
  });
}
