import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 375, height: 700 } });

test('a link or a button opens a shipped run, which is fetched only then', async ({ lab, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/runs\/.*/) ?? [])));

  await page.goto('#/creature?run=swimmer');
  await lab.showcasing(199);
  await expect(lab.runName).toHaveText('Swimmer');
  await expect(page).toHaveURL(/body=swimmer&task=swim/);

  await (await lab.show('Trained champions')).getByRole('link', { name: 'Biped' }).click();
  await expect(lab.runName).toHaveText('Biped');
  await lab.showcasing(199);
  await expect(lab.status).toBeInViewport();
  expect(fetched).toEqual(['runs/swimmer.json', 'runs/biped.json']);

  await page.goBack();
  await expect(lab.runName).toHaveText('Swimmer');
});

test('a gait of a shipped run is shared as that run and that gait', async ({ lab, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/creature?run=hopper');
  await lab.showcasing(199);
  await lab.show('Gait archive');
  await page.getByRole('group', { name: 'Gaits' }).getByRole('button', { disabled: false }).last().click();
  const line = await lab.caption('The best gait with').textContent();
  await lab.button('Share').click();
  await expect(page.getByText('It opens at generation 199, on this gait.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\?run=hopper&gen=199&rules=1&gait=\d+$/);
  await lab.button('Back to training').click();
  await lab.paste(link);
  await expect(lab.caption('The best gait with')).toHaveText(line);
});

test('a run that does not ship is refused, and a run is open all the same', async ({ lab, page }) => {
  await page.goto('#/creature?run=cat');
  await expect(page.getByRole('alert')).toContainText(/"cat".*quadruped, biped/);
  await lab.showcasing(0);

  const address = page.url();
  await page.route('**/runs/hopper.json', (route) => route.fulfill({ body: '{"format":1,' }));
  await lab.paste('#/creature?run=hopper');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(page).toHaveURL(address);
});
