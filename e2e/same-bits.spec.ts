import { jsonLines, runCommand, runJson } from '../tests/support/command';
import { launchFirefox, SKIP_FIREFOX } from './firefox';
import { expect, type Lab, PAUSED, test } from './lab';

test.use(PAUSED);

const PLAIN = 'seed=7&gen=29';
const CHANGED = 'seed=7&at=10:mutationRate:0.3&at=20:levelSeed:5&gen=29';
const RESHAPED = 'seed=7&reshape=true&population=10&gen=29';
const DUELS = 'seed=7&fitness=duel&gen=30';

async function hashInNode(what = 'platformer', workers = ' --workers 3') {
  const lines = await runJson(...`train ${what} --seed 7 --generations 30${workers}`.split(' '));
  return lines.at(-1).hash;
}

const creatureHashInNode = () => hashInNode('creature --set reshape=true --set population=10');

async function hashInChromium(lab: Lab, query: string, name = 'platformer') {
  await lab.page.goto('about:blank');
  await lab.open(query, 29, name);
  await lab.button('Show hash').click();
  await expect(lab.page.locator('[data-hash]')).toContainText('Hash after 30 generations');
  return lab.page.locator('[data-hash]').getAttribute('data-hash');
}

async function hashesInFirefox(addresses: string[]) {
  const browser = await launchFirefox();
  try {
    const hashes = [];
    for (const address of addresses) {
      const page = await browser.newPage();
      await page.goto(address);
      await page.waitForFunction(() =>
        /^(Showcasing generation 29|You lost to generation 30|Level 12, attempt \d+)$/.test(
          document.querySelector('[role=status]')?.textContent ?? '',
        ),
      );
      await page.locator('button::-p-text(Show hash)').click();
      const shown = await page.waitForSelector('[data-hash]');
      hashes.push(await shown?.evaluate((element) => element.getAttribute('data-hash')));
      await page.close();
    }
    return hashes;
  } finally {
    await browser.close();
  }
}

test('Chromium gives the hash that Node gives, for the platformer and for creatures', async ({ lab }) => {
  const expected = await hashInNode();
  expect(expected).toMatch(/^[0-9a-f]{32}$/);
  expect(await hashInChromium(lab, PLAIN)).toBe(expected);
  expect(await hashInChromium(lab, RESHAPED, 'creature')).toBe(await creatureHashInNode());
});

test("Firefox gives Node's hash, and Chromium's for a link with changes in mid-run", async ({ lab, baseURL }) => {
  test.skip(SKIP_FIREFOX, 'Firefox is not installed.');
  const levels = jsonLines((await runCommand(...'train aria --seed 7 --set learner=q --json'.split(' '))).stdout);
  const played = levels.slice(0, -1).map(({ attempts }) => attempts);
  const links = [`platformer?${PLAIN}`, `platformer?${CHANGED}`, `creature?${RESHAPED}`, `rpg?${DUELS}`];
  links.push(`aria?seed=7&learner=q&level=12&played=${played}`);
  const [plain, changed, creature, arena, aria] = await hashesInFirefox(links.map((link) => `${baseURL}#/${link}`));
  expect(creature).toBe(await creatureHashInNode());
  expect(arena).toBe(await hashInNode('rpg --set fitness=duel', ''));
  expect(aria).toBe(levels.at(-1).hash);
  expect(plain).toBe(await hashInNode());
  expect(changed).toBe(await hashInChromium(lab, CHANGED));
  expect(changed).not.toBe(plain);
});
