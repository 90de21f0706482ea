/** `serve` with modules, from a folder that has no packages. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { taskFrom } from '../src/core/library/task';
import { test as base, expect, PAUSED } from './lab';
import { checkFit, checkRules, watchCanvasText } from './screens';
import { checkKeys } from './teaching';

const COMMAND = resolve('dist/cli/evolarium.js');

const WALKER = `import { defineTask } from 'evolarium';
import { STRIDE } from './stride.js';
export default defineTask({
  name: 'walker', version: 1, inputs: ['<b>place</b>'], outputs: ['pace'], maxSteps: 20,
  reset: () => 0,
  observe: (place) => [place],
  step(place, [pace]) { /* step */ return { state: place + STRIDE * pace, reward: STRIDE }; },
  /* draw */
});`;

const test = base.extend({
  home: async ({ page: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
    cpSync('examples', folder, { recursive: true });
    const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
    write('walker.js', WALKER);
    write('stride.js', 'export const STRIDE = 1;');
    let server = null;
    let port = '0';
    const stop = async () => server?.kill() && (await once(server, 'exit'));
    await use({
      folder,
      write,
      stop,
      /** Always at one address, so that the browser keeps its runs. */
      async serve(...modules: string[]) {
        await stop();
        server = spawn(process.execPath, [COMMAND, 'serve', ...modules, '--port', port, '--no-open'], { cwd: folder });
        const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
        port = new URL(address).port;
        return address;
      },
    });
    await stop();
    rmSync(folder, { recursive: true });
  },
});

test.use(PAUSED);

test("a task's tab gives the command's hash, and its run outlasts a serve without it", async ({ page, lab, home }) => {
  const address = await home.serve('cart-pole.js', 'hill-climb.js');
  await watchCanvasText(page);
  await page.goto(`${address}#/cart-pole?seed=3&optimizer=hill-climb&gen=2`);
  await lab.showcasing(2);
  const flags =
    'train cart-pole.js --module hill-climb.js --set optimizer=hill-climb --seed 3 --generations 3 --out run.json --json';
  const lines = execFileSync(process.execPath, [COMMAND, ...flags.split(' ')], { cwd: home.folder, encoding: 'utf8' });
  const { hash } = JSON.parse(lines.trim().split('\n').at(-1));
  expect(await lab.hash()).toBe(hash);
  await expect(page).toHaveURL(/uses=hill-climb:1/);
  const link = page.url();

  const stage = page.getByRole('img', { name: /^An episode/ });
  await lab.seek(0);
  const first = await stage.screenshot();
  await lab.seek('end');
  await expect(stage).toHaveAttribute('data-score', /^\d+$/);
  expect((await stage.screenshot()).equals(first)).toBe(false);
  await lab.scrubber.press('Home');
  await expect.poll(async () => (await stage.screenshot()).equals(first)).toBe(true);
  await page.keyboard.press('g');
  await lab.show('Brain');
  await checkFit(page, 'A task');
  await checkRules(page, 'A task');

  const { table } = taskFrom((await import(resolve('examples/cart-pole.js'))).default);
  await checkKeys(lab, 'a served task', Object.keys(table.rows));

  await lab.paste('#/platformer?seed=1&optimizer=hill-climb&gen=1');
  await lab.showcasing(1);

  await home.serve();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/needs version 1 of the optimiser "hill-climb".*serve FILE/);
  await lab.button('Start with the defaults').click();
  await (await lab.show('Name and files')).locator('[type=file]').setInputFiles(join(home.folder, 'run.json'));
  await expect(page.getByRole('alert')).toContainText(/"cart-pole".*serve FILE/);
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText(/no lab "cart-pole".*serve FILE/);

  await home.serve('cart-pole.js', 'hill-climb.js');
  await page.reload();
  await lab.showcasing(2);
  expect(await lab.hash()).toBe(hash);
  home.write('cart-pole.js', readFileSync('examples/cart-pole.js', 'utf8').replace('version: 1', 'version: 2'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('needs version 1 of the task "cart-pole"');
});

test('a module that never loads is named, and so is an optimiser that hangs in a lab', async ({ page, lab, home }) => {
  home.write(
    'stuck.js',
    `import { defineOptimizer } from 'evolarium';
    export default defineOptimizer({ name: 'stuck', version: 1, init: () => 0, ask() { for (;;); }, tell: () => 0 });`,
  );
  const address = await home.serve('stuck.js', 'walker.js');
  home.write('walker.js', 'await new Promise(() => {});');
  await page.clock.install();
  const loading = page.waitForResponse(/walker\.js/);
  await page.goto(`${address}#/platformer?seed=1&optimizer=stuck`, { waitUntil: 'commit' });
  await loading;
  await page.clock.fastForward(10_000);
  await expect(page.getByRole('alert')).toContainText('walker.js: It has not loaded in 10 seconds');
  await expect(lab.status).toContainText('generation 0');
  await expect(async () => {
    await page.clock.runFor(3000);
    await expect(page.getByText('init(), ask() and tell() of stuck')).toBeVisible({ timeout: 100 });
  }).toPass();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an edit shows on reload, a fault is named, and no tab is remembered', async ({ page, lab, home }) => {
    const address = await home.serve('walker.js');
    await page.goto(`${address}#/walker?seed=1`);
    await lab.showcasing(0);
    await lab.show('Brain');
    await expect(lab.button('<b>place</b>')).toBeVisible();
    await lab.hide('Brain');
    await expect(lab.region('Score')).toContainText('20.00');
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    const edit = async (name: string, text: string) => {
      home.write(name, text);
      await page.reload();
    };
    const alert = page.getByRole('alert');
    await edit('stride.js', 'export const STRIDE = 2;');
    await expect(lab.region('Score')).toContainText('40.00');
    await edit('walker.js', WALKER.replace('/* draw */', 'draw() { throw new Error("No ink"); }'));
    await expect(alert).toContainText('walker: draw() threw: No ink (generation 0, seed 1');
    await lab.button('Skip showcase').click();
    await lab.showcasing(1);
    await edit('walker.js', WALKER.replace('/* step */', 'throw new Error("Tripped");'));
    await expect(alert).toContainText('walker: step() threw: Tripped');
    await page.clock.install();
    const stuck = (await lab.listenToJobs())('stuck');
    await edit(
      'walker.js',
      WALKER.replace('/* step */', 'new BroadcastChannel("jobs").postMessage("stuck"); for (;;);'),
    );
    await stuck;
    await page.clock.runFor(10_000);
    await expect(alert).toContainText('a loop that never ends in step() of walker');
    await edit('walker.js', `import 'node:fs';\n${WALKER}`);
    await expect(alert.first()).toContainText('It imports "node:fs"');
    await edit('walker.js', WALKER);
    await lab.showcasing(1);

    await home.stop();
    await page.reload();
    await expect(alert).toContainText('There is no lab "walker"');
  });
});
