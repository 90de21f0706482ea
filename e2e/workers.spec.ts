/** Workers that crash, cannot load, or are in the middle of a job that never ends. */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, Lab, PAUSED } from './lab';
import { PAGE_FOLDER, test } from './static-host';

const POOL_WORKER = /^within-evaluator\.worker/;
const ADVICE = /could not load.*reload the page/;

test.use(PAUSED);

/** Has the host serve a copy of the page, and gives these scripts of it. Playwright cannot route a worker's worker. */
function scriptsOf(host, name) {
  host.folder = test.info().outputPath('page');
  cpSync(PAGE_FOLDER, host.folder, { recursive: true });
  const assets = join(host.folder, 'assets');
  return readdirSync(assets)
    .filter((file) => name.test(file))
    .map((file) => join(assets, file));
}

/** Runs `onJob` in each pool worker as it is given a job, before the worker's own code hears of it. */
function beforeEachJob(host, onJob) {
  const [script] = scriptsOf(host, POOL_WORKER);
  const listener = `addEventListener('message', (event) => event.data.method === 'work' && (${onJob})(event));`;
  writeFileSync(script, listener + readFileSync(script, 'utf8'));
}

test('a pool worker with an uncaught error is replaced, and the run keeps its hash', async ({ page, host }) => {
  const lab = new Lab(page);
  await lab.open('seed=7&gen=9', 9);
  const hash = await lab.hash();
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  beforeEachJob(host, (event) => {
    self.jobs = (self.jobs ?? 0) + 1;
    if (self.jobs < 4) return;
    event.stopImmediatePropagation();
    throw new Error('A fault in the pool');
  });
  await page.goto(`${host.address}/#/platformer?seed=7&gen=9`);
  await lab.showcasing(9);
  expect(await lab.hash()).toBe(hash);
  expect(warnings.join()).toContain('A fault in the pool');
});

test('Cancel and a new seed each end a generation that would never end', async ({ lab, page, host }) => {
  beforeEachJob(host, ({ data }) => {
    const { seed, generation } = data.params[1].turn;
    if (seed !== 7 || generation !== 3) return;
    new BroadcastChannel('jobs').postMessage('stuck');
    for (;;);
  });
  const heard = await lab.listenToJobs();
  await Promise.all([heard('stuck'), page.goto(`${host.address}/#/platformer?seed=7&gen=50`)]);
  await lab.button('Cancel').click();
  await lab.showcasing(2);

  await Promise.all([heard('stuck'), lab.paste('#/platformer?seed=7&gen=60')]);
  await lab.moreControls();
  await lab.set('Seed', '8');
  await lab.showcasing(0);
});

for (const [what, name] of Object.entries({
  trainer: /^trainer\.worker/,
  'pool worker': POOL_WORKER,
  "lab's code": /^task-/,
})) {
  test(`a ${what} that cannot load says what to do`, async ({ page, host }) => {
    for (const script of scriptsOf(host, name)) rmSync(script);
    await page.goto(`${host.address}/#/platformer?seed=7`);
    await expect(page.getByRole('alert')).toContainText(ADVICE);
  });
}

test("an experiment's or an editor's worker that cannot load says what to do", async ({ page, host }) => {
  for (const script of scriptsOf(host, /^(experiment|solver|champion)\.worker/)) rmSync(script);
  const lab = new Lab(page);
  await page.goto(`${host.address}/#/platformer?seed=7&experiment=random-search`);
  await lab.button('Random wins').click();
  await expect(page.getByRole('alert')).toContainText(ADVICE);
  await lab.show('Level editor');
  await lab.button('Open the level editor').click();
  await expect(lab.region('Verdict').getByText(ADVICE)).toHaveCount(2);
});
