import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordStep, redoStep, startHistory, UNDO_STEPS, undoStep } from '../../src/core/undo';
import { moved, toWorld } from '../../src/labs/creature/editor/camera';
import { createSession, previewOf } from '../../src/labs/creature/editor/session';
import { TOOLS } from '../../src/labs/creature/editor/tools';
import { sameDrawing } from '../../src/labs/creature/model/body/body';
import { BODY_LIMITS, faultOf } from '../../src/labs/creature/model/body/check';
import { decodeBody, encodeBody } from '../../src/labs/creature/model/body/code';
import { EMPTY_BODY, flipped, mirrored, removePart } from '../../src/labs/creature/model/body/edits';
import { idleMuscles } from '../../src/labs/creature/model/body/leverage';
import { reviewOf } from '../../src/labs/creature/model/body/review';
import { STARTERS } from '../../src/labs/creature/model/body/starters';

const REACH = 0.06;
const idsOf = ({ joints, bones, muscles }) => [...joints, ...bones, ...muscles].map(({ id }) => id);

function editor(start = EMPTY_BODY) {
  const session = createSession({ id: 'one', origin: null, body: start, task: 'run' });
  const state = session.store.getState;
  return {
    ...session,
    state,
    body: () => state().history.present.body,
    tap(x, y) {
      session.point({ x, y }, REACH);
      session.press();
    },
    drag(x, y, toX, toY) {
      if (!session.grab({ x, y }, REACH)) return;
      session.point({ x: (x + toX) / 2, y: toY }, REACH);
      session.point({ x: toX, y: toY }, REACH);
      session.drop();
    },
  };
}

/** Joints are numbered from 0, bones from 100 and muscles from 200. */
function frame(points, bones, muscles) {
  return {
    name: 'Frame',
    joints: points.map(([x, y], id) => ({ id, x, y, foot: false, head: false })),
    bones: bones.split(' ').map(([from, to], place) => ({ id: 100 + place, from: +from, to: +to })),
    muscles: muscles.split(' ').map(([from, to], place) => ({ id: 200 + place, from: 100 + +from, to: 100 + +to })),
    nextId: 300,
  };
}

test('the history forgets its oldest steps, and what was undone once a new step is made', () => {
  let history = startHistory(0);
  for (let step = 1; step <= UNDO_STEPS + 5; step++) history = recordStep(history, step);
  expect(history.past[0]).toBe(5);
  expect(redoStep(undoStep(history))).toEqual(history);
  expect(recordStep(undoStep(history), -1).future).toEqual([]);
  expect(recordStep(undoStep(history), UNDO_STEPS + 4).future).toEqual([UNDO_STEPS + 5]);
});

describe('tools', () => {
  test('three drags make a creature, and each is one step', () => {
    const e = editor();
    e.drag(-0.51, 0.02, 0.01, 0.49);
    e.drag(0.02, 0.52, 0.5, 0);
    e.choose('muscle');
    e.drag(-0.25, 0.25, 0.25, 0.25);
    expect(encodeBody(e.body())).toBe('1.-500.0_2.0.500_4.500.0~3.1.2_5.2.4~6.3.5~7~My creature');
    expect(e.state().history.past).toHaveLength(3);
    expect(reviewOf(e.body(), 'run').warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching('no feet'),
    ]);
    expect(reviewOf(e.body(), 'swim')).toEqual({ fault: null, warnings: [] });
  });

  test('taps draw a chain, which ends on its last joint', () => {
    const e = editor();
    for (const [x, y] of [
      [0, 0],
      [0.5, 0.5],
      [1, 0],
      [1, 0],
      [2, 2],
    ])
      e.tap(x, y);
    expect([e.body().joints.length, e.body().bones.length]).toEqual([4, 2]);
  });

  test('a limb drawn from the middle of a bone is joined to it', () => {
    const e = editor(STARTERS.swimmer);
    e.drag(0.75, 0.58, 0.75, 0);
    expect([e.body().joints.length, e.body().bones.length]).toEqual([8, 7]);
    expect(faultOf(e.body())).toBeNull();
    expect(e.body().muscles).toEqual(STARTERS.swimmer.muscles);
  });

  test('a preview changes nothing, and is what the drop gives', () => {
    const e = editor(STARTERS.biped);
    e.choose('move');
    e.grab({ x: 0.31, y: 1.11 }, REACH);
    e.point({ x: 0.52, y: 1.29 }, REACH);
    const preview = previewOf(e.state());
    expect(e.body()).toBe(STARTERS.biped);
    e.drop();
    expect(e.body()).toEqual(preview);
    expect(e.body().joints[0]).toMatchObject({ x: 0.5, y: 1.3 });
  });

  test('a joint takes its bones and their muscles with it, and the loose foot is named', () => {
    const body = removePart(STARTERS.biped, 5);
    expect([body.joints.length, body.bones.length, body.muscles.length]).toEqual([7, 7, 2]);
    expect(faultOf(body)?.parts).toEqual([6]);
  });

  test('a mirror shares the joints on its line, and adds nothing twice', () => {
    const half = frame(
      [
        [0, 1],
        [0.4, 0.6],
        [0.3, 0],
      ],
      '01 12',
      '01',
    );
    half.joints[2].foot = true;
    const whole = mirrored(half);
    expect([whole.joints.length, whole.bones.length, whole.muscles.length]).toEqual([5, 4, 2]);
    expect(whole.joints.filter(({ foot }) => foot).map(({ x }) => x)).toEqual([0.3, -0.3]);
    expect(mirrored(whole)).toBe(whole);
    expect(flipped(flipped(whole))).toEqual(whole);
  });

  test('the joint past the limit is refused with its cause', () => {
    const e = editor();
    for (let joint = 0; joint <= BODY_LIMITS.joints; joint++) e.tap(joint * 0.2, 0);
    expect(e.body().joints).toHaveLength(BODY_LIMITS.joints);
    expect(e.state().refusal).toBe('A body can have at most 100 joints.');
  });

  test('whatever is done, no id returns, nothing dangles, and all of it undoes', () => {
    const place = fc.integer({ min: -12, max: 12 }).map((step) => step * 0.093);
    const action = fc.oneof(
      { weight: 3, arbitrary: fc.tuple(fc.constantFrom('tap', 'drag'), place, place, place, place) },
      fc.tuple(fc.constant('choose'), fc.constantFrom(...Object.keys(TOOLS))),
      fc.tuple(fc.constant('edit'), fc.constantFrom(mirrored, flipped)),
      fc.tuple(fc.constant('cycle'), fc.constantFrom(1, -1)),
      fc.tuple(fc.constantFrom('undo', 'redo', 'press', 'press')),
    );
    const actions = fc.array(action, { minLength: 30, maxLength: 60 });
    fc.assert(
      fc.property(fc.constantFrom(EMPTY_BODY, ...Object.values(STARTERS)), actions, (start, steps) => {
        const e = editor(start);
        const seen = new Set(idsOf(start));
        for (const [name, ...args] of steps) {
          const before = new Set(idsOf(e.body()));
          e[name](...args);
          const body = e.body();
          const added = idsOf(body).filter((id) => !before.has(id));
          if (name !== 'undo' && name !== 'redo') expect(added.filter((id) => seen.has(id))).toEqual([]);
          for (const id of added) seen.add(id);
          const fault = faultOf(body);
          if (fault) expect(fault.message).toMatch(/at least one|pieces|shorter/);
          else expect(decodeBody(encodeBody(body))).toEqual(body);
        }
        for (const _ of steps) e.undo();
        expect(sameDrawing(e.body(), start)).toBe(true);
      }),
      { seed: 4, numRuns: 50 },
    );
  });
});

describe('leverage', () => {
  const square = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  const spine = (rise) =>
    frame(
      [
        [0, 0],
        [0.5, rise],
        [1, 0],
      ],
      '01 12',
      '01',
    );

  test.each([
    ['a triangle', frame(square.slice(0, 3), '01 12 20', '01'), [200], []],
    ['opposite sides of a braced square', frame(square, '01 12 23 30 02', '02'), [200], []],
    ['an open square', frame(square, '01 12 23 30', '01'), [], []],
    ['a limb on a triangle', frame(square, '01 12 20 23', '01 13'), [200], []],
    [
      'a rigid frame with no triangle',
      frame([...square, [2, 3], [-1, 2]], '03 04 05 13 14 15 23 24 25', '04'),
      [200],
      [],
    ],
    ['a straight spine', spine(0), [], [200]],
    ['a spine 1° from straight', spine(0.004), [], [200]],
    ['a bent spine', spine(0.05), [], []],
    ...Object.entries(STARTERS).map(([name, body]) => [name, body, [], []]),
  ])('%s', (_, body, rigid, straight) => {
    expect(idleMuscles(body)).toEqual({ rigid, straight });
  });
});

test('a pinch keeps the drawing under the fingers', () => {
  const [camera, from, to] = [
    { x: 1, y: 2, scale: 100 },
    { x: 50, y: -100 },
    { x: -100, y: 50 },
  ];
  expect(toWorld(moved(camera, from, to, 2), to)).toEqual(toWorld(camera, from));
});

test('a head that nothing holds up is flagged for a run, and no starter has one', () => {
  const { biped } = STARTERS;
  const [{ id: joint, x, y }, head, neck] = [biped.joints[0], biped.nextId, biped.nextId + 1];
  const limp = {
    ...biped,
    joints: [...biped.joints, { id: head, x: x + 0.3, y, foot: false, head: true }],
    bones: [...biped.bones, { id: neck, from: joint, to: head }],
    nextId: neck + 2,
  };
  const held = { ...limp, muscles: [...limp.muscles, { id: neck + 1, from: neck, to: biped.bones[0].id }] };
  expect(reviewOf(limp, 'run').warnings).toMatchObject([{ message: expect.stringMatching('head up'), parts: [neck] }]);
  expect(reviewOf(limp, 'jump').warnings).toMatchObject([{ kind: 'loose' }]);
  for (const body of [held, ...Object.values(STARTERS)])
    expect(JSON.stringify(reviewOf(body, 'run').warnings)).not.toContain('head up');
});
