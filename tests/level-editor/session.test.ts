import { expect, test } from 'vitest';
import { GROUND } from '../../src/core/platform/constants';
import { draftsOf, MOST_DRAFTS } from '../../src/ui/level-editor/drafts';
import { flatLayout } from '../../src/ui/level-editor/drawing';
import { resize } from '../../src/ui/level-editor/resize';
import { createSession } from '../../src/ui/level-editor/session';
import { FIRST_TOOLS } from '../../src/ui/level-editor/tools';
import { createViewport } from '../../src/ui/level-editor/viewport';

const KIND = { tools: FIRST_TOOLS, most: { enemies: 2, zones: 5 } };
const flat = (name) => ({
  name,
  layout: { ...flatLayout(12, 8), goal: { x: 9, y: 4, width: 2, height: 2 } },
  zones: [],
});

function browser(text = null) {
  const storage = { getItem: () => text, setItem: (_, value) => (text = value) };
  return (first = flat('First')) =>
    createSession(
      KIND,
      draftsOf('lab', () => storage),
      first,
    );
}

function drag(session, brush = { paints: 'tile', tile: GROUND }) {
  session.begin(brush, { column: 4, row: 3 });
  session.point({ column: 6, row: 3 });
  session.point({ column: 900, row: 3 });
  session.end();
}

test('a stroke is one step to undo, and a cancelled one is none', () => {
  const session = browser()();
  const first = session.present();
  session.begin({ paints: 'enemy' }, { column: 5, row: 5 });
  session.cancel();
  session.end();
  expect(session.present()).toBe(first);
  drag(session);
  expect(session.present().layout.tiles.slice(36, 48).join('')).toBe('000011111111');
  session.undo();
  expect(session.present()).toBe(first);
});

test('the cursor stays on its tile when rows are added above it', () => {
  const session = browser()();
  session.edit(resize(session.present(), 12, 64));
  expect(session.store.getState().cursor).toEqual(session.present().layout.start);
});

test('a stroke past a limit is refused, with the limit', () => {
  const session = browser()();
  drag(session, { paints: 'enemy' });
  expect(session.present().layout.enemies).toEqual([]);
  expect(session.store.getState().note.text).toBe('A level can have at most 2 enemies.');
});

test('a drawing outlives the page, and any number of levels that are only opened', () => {
  const visit = browser();
  const session = visit();
  drag(session, { paints: 'zone', kind: 'a' });
  const drawn = session.present();
  expect(visit().earlier.drawing).toEqual(drawn);
  for (let count = 0; count <= MOST_DRAFTS; count++) session.open(flat(`Opened ${count}`));
  expect(session.drafts.list().map(({ drawing }) => drawing)).toEqual([flat(`Opened ${MOST_DRAFTS}`), drawn]);
});

test('the editor opens on the stage, and editing that leaves the last drawing whole', () => {
  const visit = browser();
  const first = visit();
  drag(first);
  const second = visit(flat('Stage'));
  expect([second.present(), second.earlier.drawing]).toEqual([flat('Stage'), first.present()]);
  drag(second, { paints: 'start' });
  expect(second.drafts.list().map(({ drawing }) => drawing)).toEqual([second.present(), first.present()]);
  const again = visit({ ...second.present(), name: 'From a link' });
  expect([again.present().name, again.earlier]).toEqual(['Stage', null]);
});

test("two tabs on the same draft keep each other's drawings", () => {
  const visit = browser();
  const first = visit();
  drag(first);
  const [one, other] = [visit(first.present()), visit(first.present())];
  drag(one, { paints: 'start' });
  drag(other, { paints: 'goal' });
  expect(one.drafts.list().map(({ drawing }) => drawing)).toEqual([other.present(), one.present()]);
});

test('damaged or blocked storage does not stop the editor, and blocked storage is known', () => {
  expect(browser('[{"id":')().present().name).toBe('First');
  const blocked = draftsOf('lab', () => {
    throw new Error('Blocked');
  });
  const session = createSession(KIND, blocked, flat('First'));
  drag(session);
  expect(session.store.getState().isKept).toBe(false);
});

test("a drawing's speeds outlive a reload, and undo takes them back", () => {
  const open = browser();
  const session = open();
  const speeds = { runSpeed: 6, jumpSpeed: 12 };
  session.edit({ ...session.present(), speeds });
  expect(open().earlier.drawing.speeds).toEqual(speeds);
  expect(open().present().speeds).toBeUndefined();
  session.undo();
  expect(open().earlier).toBeNull();
});

test('the view reaches every corner of the largest level, and zooms about the pointer', () => {
  const viewport = createViewport(() => flatLayout(4000, 64), 20);
  viewport.set({ width: 400, height: 300, tile: 20 });
  viewport.scroll(1e9, 1e9);
  expect(viewport.cellAt({ x: 399, y: 289 })).toEqual({ column: 3999, row: 63 });
  viewport.reveal({ column: 0, row: 0 });
  expect(viewport.cellAt({ x: 0, y: 0 })).toEqual({ column: 0, row: 0 });
  viewport.zoom(2, { x: 210, y: 110 });
  expect(viewport.cellAt({ x: 210, y: 110 })).toEqual({ column: 10, row: 5 });
});
