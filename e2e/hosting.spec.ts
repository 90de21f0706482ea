import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { SHIPPED_RUNS } from '../tests/support/labs';
import { expect, Lab, PAUSED } from './lab';
import { PAGE_FOLDER, test } from './static-host';

const SCRIPT_BUDGET = 350_000;

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('the platformer moves within the budget of script, workers included', async ({ page, host }) => {
  await page.goto(`${host.address}/`);
  await expect(page.getByText(/^Frame [1-9]/)).toBeVisible();
  const scripts = host.sent.filter((file) => file.endsWith('.js'));
  const bytes = scripts.reduce((sum, file) => sum + gzipSync(readFileSync(join(PAGE_FOLDER, file))).length, 0);
  console.log(`${(bytes / 1000).toFixed(1)} kB of gzipped script in ${scripts.length} files`);
  expect(scripts.join()).toMatch(/trainer\.worker.*evaluator\.worker/);
  expect(bytes).toBeLessThanOrEqual(SCRIPT_BUDGET);
});

test('without WebGL, the stage is drawn by a renderer that is fetched only then', async ({ page, host, lab }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'WebGLRenderingContext'));
  await page.goto(`${host.address}/#/platformer?seed=7`);
  await lab.showcasing(0);
  const canvas = page.getByRole('img', { name: /^The stage/ }).locator('canvas');
  const shades = (element) => new Set(element.getContext('2d').getImageData(0, 0, 400, element.height).data).size;
  await expect.poll(() => canvas.evaluate(shades)).toBeGreaterThan(100);
  expect(host.sent.join()).toContain('canvas-renderer');
});

test('on a host that does not add the last slash, the page says what it needs', async ({ page, host }) => {
  host.redirects = false;
  await page.goto(host.address);
  await expect(page.getByText('an address that ends in a slash')).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ ...PAUSED, serviceWorkers: 'allow', viewport: { width: 800, height: 600 } });

  test('after one visit to a sub-path, every lab and shipped run works offline', async ({ page, lab, host }) => {
    await test.step('nothing is kept while the first generation is held up', async () => {
      let sentMeanwhile: string[] = [];
      host.before = async (file) => {
        if (!file.includes('evaluator')) return;
        await sleep(2000);
        sentMeanwhile = [...host.sent];
        host.before = () => {};
      };
      await page.goto(`${host.address}#/platformer?seed=7`);
      await lab.showcasing(0);
      expect(sentMeanwhile.join()).toContain('trainer');
      expect(sentMeanwhile).not.toContain('service-worker.js');
    });
    await kept(page);
    host.stop();

    await lab.paste('#/lessons/opponent');
    await expect(page.locator('.lesson-picture .arena')).toBeVisible();
    await page.getByRole('link', { name: 'Aria' }).click();
    await expect(lab.status).toHaveText('Level 1, attempt 1');
    await page.getByRole('link', { name: 'Arena' }).click();
    await expect(lab.status).toHaveText('Fighting generation 1');
    await lab.paste('#/creature?seed=7&population=4&gen=1');
    await lab.showcasing(1);

    await page.goto(`${host.address}/?from=a-bookmark#/platformer?seed=7&gen=2`);
    await lab.showcasing(2);
    for (const { lab: id, name, title } of SHIPPED_RUNS) {
      await lab.paste(`#/${id}?run=${name}`);
      await expect(lab.runName).toHaveText(title);
    }
    const icons = await page.evaluate(async () => {
      const { href } = document.querySelector('link[rel=manifest]') as HTMLLinkElement;
      const manifest = await (await fetch(href)).json();
      return Promise.all(manifest.icons.map(async ({ src }) => (await fetch(new URL(src, href))).status));
    });
    expect(icons).toEqual([200, 200, 200, 200]);
  });

  test('a new build opens at the next load, and an open tab keeps its own', async ({ page, lab, host }, info) => {
    const context = page.context();
    const build = (tab) => tab.locator('script[type=module]').last().getAttribute('src');
    await page.goto(`${host.address}/#/rpg?seed=3`);
    await lab.button('Skip fight').click();
    await expect(lab.saved).toHaveText(/^Saved at/);
    await kept(page);
    host.folder = nextBuild(info.outputPath('next'));

    const later = await context.newPage();
    await later.goto(`${host.address}/#/rpg`);
    expect(await build(later)).toContain('next-');
    await expect(new Lab(later).status).toHaveText('You beat generation 1');
    await expect
      .poll(() => later.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.waiting?.state))
      .toBe('installed');

    host.stop();
    expect(await build(page)).not.toContain('next-');
    for (const tab of [page, later]) {
      await tab.getByRole('link', { name: 'Aria' }).click();
      await expect(new Lab(tab).status).toHaveText('Level 1, attempt 1');
      await tab.close();
    }

    const last = await context.newPage();
    await expect(async () => {
      await last.goto('about:blank');
      await sleep(200);
      await last.goto(`${host.address}/#/rpg`);
      expect(await build(last)).toContain('next-');
    }).toPass();
    await expect(new Lab(last).status).toHaveText('You beat generation 1');
    const files = await last.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    });
    expect(files.filter((url) => /assets\/(?!next-)/.test(url))).toEqual([]);
  });
});

/** A copy of the build in which every asset has another name, and every other file another revision. */
function nextBuild(folder: string) {
  cpSync(PAGE_FOLDER, folder, { recursive: true });
  const assets = readdirSync(join(folder, 'assets'));
  const names = new RegExp(assets.join('|'), 'g');
  for (const file of ['index.html', 'service-worker.js', ...assets.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8');
    writeFileSync(join(folder, file), text.replace(names, 'next-$&').replaceAll('"revision":"', '$&next'));
    renameSync(join(folder, file), join(folder, file.replace(names, 'next-$&')));
  }
  return folder;
}
