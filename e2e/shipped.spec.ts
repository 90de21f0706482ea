import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 375, height: 700 } });

test('a link or one click opens a shipped run, which is fetched only then', async ({ lab, page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/runs\/.*/) ?? [])));
  const name = page.getByLabel('Run name');

  await page.goto('#/creature?run=swimmer');
  await lab.showcasing(199);
  await expect(name).toHaveValue('Swimmer');
  await expect(page).toHaveURL(/body=swimmer&task=swim/);

  await page.getByRole('region', { name: 'Watch a trained champion' }).getByRole('link', { name: 'Biped' }).click();
  await expect(name).toHaveValue('Biped');
  await lab.showcasing(199);
  await expect(lab.status).toBeInViewport();
  expect(fetched).toEqual(['runs/swimmer.json', 'runs/biped.json']);

  await page.goBack();
  await expect(name).toHaveValue('Swimmer');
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
