import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute } from '../../src/persistence/link';
import { linksIn } from '../../src/persistence/link-list';
import { MAX_NOTE, MAX_SHOW, parseView, type View, withView } from '../../src/persistence/view';

const WHOLE_VIEW: View = { show: null, note: '', present: null };
const RUN = '#/platformer?seed=7&gen=4&rules=1';
const VIEW: View = { show: ['stage', 'chart'], note: 'Try 50 (or more)!', present: null };

test('a view is read as people type it', () => {
  expect(parseView('#/aria?show=stage,%20chart,,stage&show=level&note=+Try+50%0Anow&present')).toEqual({
    show: ['stage', 'chart', 'level'],
    note: 'Try 50 now',
    present: 'start',
    faults: [],
  });
  for (const hash of ['', '#/aria', '#/aria?show=&note=', '#/aria?shown=stage'])
    expect(parseView(hash)).toEqual({ ...WHOLE_VIEW, faults: [] });
  expect(parseView('#/aria?note=100%').note).toBe('100%');
});

test('what is past a limit is left out, and said', () => {
  const note = parseView(`#/aria?note=${'🙂'.repeat(MAX_NOTE + 1)}`);
  expect([...note.note]).toHaveLength(MAX_NOTE);
  expect(note.faults).toEqual(['note can be at most 200 characters long, not 201, so its end is left out.']);
  expect(parseView(`#/aria?note=${'🙂'.repeat(MAX_NOTE)}`).faults).toEqual([]);

  const show = parseView(`#/aria?show=stage,${'x'.repeat(MAX_SHOW)},chart`);
  expect(show.show).toEqual(['stage']);
  expect(show.faults).toEqual(['show can be at most 2,000 characters long, not 2,012, so its end is left out.']);

  expect(parseView('#/aria?present=yes')).toMatchObject({
    present: null,
    faults: ['present must be one of start, now, own, not "yes".'],
  });
});

test('a view goes before the rules, in place of any other, and leaves the run as it is', () => {
  const link = withView(`${RUN}&note=Old&present=own`, VIEW);
  expect(link).toBe('#/platformer?seed=7&gen=4&show=stage,chart&note=Try%2050%20%28or%20more%29%21&rules=1');
  expect(parseRoute(link)).toEqual(parseRoute(RUN));
  expect(withView(link, WHOLE_VIEW)).toBe(RUN);
  expect(withView('#/aria?rules=1', { ...WHOLE_VIEW, present: 'own' })).toBe('#/aria?present=own&rules=1');
  expect(withView('#/aria', { ...WHOLE_VIEW, show: ['stage'] })).toBe('#/aria?show=stage');
});

test("any note survives a link, and a class's list of such links", () => {
  const notes = fc.string({
    unit: fc.constantFrom(...'a1&=#?%+,;"<>|]/.:é🙂', 'rules=1', 'https://', 'x y'),
    maxLength: 20,
  });
  fc.assert(
    fc.property(notes, (note) => {
      const link = `https://example.org/${withView(RUN, { ...VIEW, note })}`;
      expect(parseView(new URL(link).hash)).toEqual({ ...VIEW, note, faults: [] });
      expect(linksIn(`Ada,${link},7b\nBo: ${link}.`).links).toEqual(['Ada', 'Bo'].map((name) => ({ name, link })));
    }),
    { seed: 1 },
  );
  expect(withView(RUN, { ...VIEW, note: '\ud83d' })).toContain('note=%EF%BF%BD');
});

test('a typed link that ends in its keys is named by none of them', () => {
  const link = '#/platformer?seed=7&gen=4&show=stage,chart,tournament';
  expect(linksIn(link).links).toEqual([{ name: 'Seed 7', link }]);
  expect(linksIn(`${link},Ada`).links).toEqual([{ name: 'Ada', link }]);
});
