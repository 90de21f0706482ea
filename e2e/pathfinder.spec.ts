import { expect, PAUSED, test } from './lab';

test.use({ ...PAUSED, viewport: { width: 1440, height: 900 } });

const LEVEL = [
  '------------------------------',
  '------------XX----------------',
  '------XX----XX----------------',
  '-M----XX--E-XX------E-------F-',
  'XXXXXXXXXXXXXX---XXXXXXXXXXXXX',
].join('\n');

test('a dropped level is offered to the pathfinder, which crosses it on the stage', async ({ lab, page }) => {
  await lab.open();
  await lab.show('Brain');
  await lab.drop('theirs.txt', LEVEL);
  await expect(lab.region('Verdict')).toContainText('The pathfinder reaches the goal');

  await lab.button('Watch the pathfinder').click();
  await expect(lab.caption('The pathfinder on your level')).toBeVisible();
  await expect(lab.status).toHaveText('Replaying the pathfinder');
  await expect(lab.region("The champion's brain").getByRole('button', { name: 'Arc ends clear' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^The stage/ })).toHaveAccessibleName(/goal.*Score/i);
});
