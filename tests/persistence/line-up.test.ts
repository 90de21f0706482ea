import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { creatureRules } from '../../src/labs/creature/model/rules';

const { enterRace } = vi.hoisted(() => ({ enterRace: vi.fn(async () => ({ entrant: { generations: 2 } })) }));
vi.mock('../../src/workers/race', () => ({ enterRace, holdRace: vi.fn() }));
vi.mock('../../src/render/palette', () => ({ ENTRANT_COLOURS: ['red', 'blue'] }));

const line = (name, seed) => `${name}: #/creature?seed=${seed}&gen=1&rules=1`;

/** Whatever a tab has asked of the database is done by then. */
async function settled() {
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
  await new Promise((resolve) => setTimeout(resolve, 5));
  for (let turn = 0; turn < 200; turn++) await new Promise(setImmediate);
}

async function openTab() {
  await settled();
  vi.resetModules();
  const lineUp = (await import('../../src/ui/race/line-up')).lineUpOf(creatureRules);
  await settled();
  const state = lineUp.store.getState;
  return { ...lineUp, state, names: () => state().entries.map(({ name }) => name) };
}

beforeEach(() => void vi.stubGlobal('document', { baseURI: 'http://localhost/' }));

afterEach(async () => {
  await settled();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  await deleteDB('evolarium-races');
});

test("two tabs lose none of each other's entrants, and bring back none that was removed", async () => {
  const first = await openTab();
  first.addText([line('Ada', 1), line('Bo', 2)].join('\n'));
  const second = await openTab();
  first.addText([line('Cy', 3), line('Di', 4)].join('\n'));
  first.remove([first.state().entries[1]]);
  await settled();
  second.addText([line('Di', 4), line('Ed', 5)].join('\n'));
  second.rename(second.state().entries[0].id, 'Ava');
  second.rename(second.state().entries[1].id, 'Bob');
  second.choose({ set: [['terrain', 'hills']], round: 2 });
  await settled();

  enterRace.mockClear();
  const third = await openTab();
  expect(third.names()).toEqual(['Ava', 'Cy', 'Di', 'Ed']);
  expect([third.state().choices, enterRace.mock.calls]).toEqual([{ set: [['terrain', 'hills']], round: 2 }, []]);
  third.remove(third.state().entries);
  expect((await openTab()).names()).toEqual([]);
});

test("a damaged record costs no other, and another build's answer is worked out again", async () => {
  const first = await openTab();
  first.addText([line('Ada', 1), line('Bo', 2)].join('\n'));
  await first.addFiles([new File(['{}'], 'Cy.json')]);
  await settled();
  const db = await openDB('evolarium-races');
  const [ada, bo] = await db.getAll('entrants');
  await db.put('entrants', { ...ada, source: null }, ['creature', ada.id]);
  await db.put('entrants', { ...bo, outcome: { build: 'older', answer: 7 } }, ['creature', bo.id]);
  await db.put('choices', { set: 1 }, 'creature');
  db.close();

  enterRace.mockClear();
  const tab = await openTab();
  expect([tab.names(), tab.state().choices]).toEqual([['Bo', 'Cy'], { set: [], round: 1 }]);
  expect(enterRace.mock.calls.map(([{ source }]) => source)).toEqual([bo.source]);
});

test('a line-up that cannot be stored says so', async () => {
  const tab = await openTab();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  tab.addText(line('Ada', 1));
  await settled();
  expect([tab.names(), tab.state().problem]).toEqual([['Ada'], expect.stringMatching(/not saved.*storage is full/)]);
});
