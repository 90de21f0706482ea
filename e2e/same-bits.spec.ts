import type { Page } from 'puppeteer-core';
import { runJson } from '../tests/support/command';
import { launchFirefox, SKIP_FIREFOX, visit } from './firefox';
import { expect, type Lab, PAUSED, test } from './lab';
import { launchWebKit, SKIP_WEBKIT } from './webkit';

test.use(PAUSED);

const PLAIN = 'seed=7&gen=29';
const CHANGED = 'seed=7&at=10:mutationRate:0.3&at=20:levelSeed:5&gen=29';
const RESHAPED = 'seed=7&reshape=true&population=10&gen=29';
const DUELS = 'seed=7&fitness=duel&gen=30';

const outputs = new Map<string, ReturnType<typeof runJson>>();

/** Each command runs once, for all the browsers. */
function trainInNode(flags: string) {
  if (!outputs.has(flags)) outputs.set(flags, runJson(...`train ${flags} --seed 7`.split(' ')));
  return outputs.get(flags);
}

async function hashInNode(what = 'platformer', workers = ' --workers 3') {
  return (await trainInNode(`${what} --generations 30${workers}`)).at(-1).hash;
}

const creatureHashInNode = () => hashInNode('creature --set reshape=true --set population=10');

async function hashInChromium(lab: Lab, query: string, name = 'platformer') {
  await lab.page.goto('about:blank');
  await lab.open(query, 29, name);
  const hash = await lab.hash();
  await expect(lab.page.locator('[data-hash]')).toContainText('Hash at generation 29');
  return hash;
}

/** Loads the address afresh. It gives what Firefox's and WebKit's drivers have in common. */
type Open = (address: string) => Promise<{ evaluate(run: () => unknown): Promise<unknown> }>;

async function hashIn(open: Open, address: string) {
  const status = () => document.querySelector('[role=status], .unsupported')?.textContent ?? document.body?.textContent;
  const hash = () => document.querySelector('[data-hash]')?.getAttribute('data-hash');
  const tab = await open(address);
  await expect
    .poll(() => tab.evaluate(status), { intervals: [100] })
    .toMatch(/^(Showcasing generation 29|You lost to generation 30|Level 12, attempt \d+)$/);
  await tab.evaluate(() => document.querySelector<HTMLElement>('[data-question=keep] [aria-expanded=false]')?.click());
  const ask = () => {
    const button = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Show hash');
    button?.click();
    return button !== undefined;
  };
  await expect.poll(() => tab.evaluate(ask), { intervals: [100] }).toBe(true);
  await expect.poll(() => tab.evaluate(hash), { intervals: [100] }).toBeTruthy();
  return tab.evaluate(hash);
}

let changedInChromium: string | undefined;

async function expectSameHashes(open: Open, lab: Lab, baseURL: string) {
  const hashOf = (link: string) => hashIn(open, `${baseURL}#/${link}`);
  const plain = await hashOf(`platformer?${PLAIN}`);
  expect(plain).toBe(await hashInNode());
  const changed = await hashOf(`platformer?${CHANGED}`);
  changedInChromium ??= await hashInChromium(lab, CHANGED);
  expect(changed).toBe(changedInChromium);
  expect(changed).not.toBe(plain);
  expect(await hashOf(`creature?${RESHAPED}`)).toBe(await creatureHashInNode());
  expect(await hashOf(`rpg?${DUELS}`)).toBe(await hashInNode('rpg --set fitness=duel', ''));
  const levels = await trainInNode('aria --set learner=q');
  const played = levels.slice(0, -1).map(({ attempts }) => attempts);
  expect(await hashOf(`aria?seed=7&learner=q&level=12&played=${played}`)).toBe(levels.at(-1).hash);
}

test('Chromium gives the hash that Node gives, for the platformer and for creatures', async ({ lab }) => {
  const expected = await hashInNode();
  expect(expected).toMatch(/^[0-9a-f]{32}$/);
  expect(await hashInChromium(lab, PLAIN)).toBe(expected);
  expect(await hashInChromium(lab, RESHAPED, 'creature')).toBe(await creatureHashInNode());
});

test("Firefox gives Node's hash, and Chromium's for a link with changes in mid-run", async ({ lab, baseURL }) => {
  test.skip(SKIP_FIREFOX, 'Firefox is not installed.');
  test.slow();
  const browser = await launchFirefox();
  let page: Page | undefined;
  const open = async (address: string) => {
    await page?.close();
    page = await browser.newPage();
    await visit(page, address);
    return page;
  };
  try {
    await expectSameHashes(open, lab, baseURL);
  } finally {
    await browser.close();
  }
});

test('WebKit gives the same hashes too', async ({ lab, baseURL }, { outputDir }) => {
  test.skip(SKIP_WEBKIT, "WebKitGTK's driver or xvfb is not installed.");
  test.slow();
  const browser = await launchWebKit(outputDir);
  try {
    await expectSameHashes(browser.open, lab, baseURL);
  } finally {
    await browser.close();
  }
});
