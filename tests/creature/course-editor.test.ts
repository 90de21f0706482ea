import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { individualId } from '../../src/core/training/individual';
import { createSession } from '../../src/labs/creature/course-editor/session';
import { codeOfStart, TOOLS } from '../../src/labs/creature/course-editor/strokes';
import { decodeCourse } from '../../src/labs/creature/model/terrain/code';
import { courseThrough, heightAt } from '../../src/labs/creature/model/terrain/course';
import { waypointsOf } from '../../src/labs/creature/model/terrain/courses';
import { readTerrain, TERRAINS } from '../../src/labs/creature/model/terrain/terrain';
import { verdictOf } from '../../src/labs/creature/panels/unseen/verdict';
import { frame, place } from '../../src/labs/creature/stage/framing';
import { outlineAt } from '../../src/labs/creature/stage/reel';
import { plotsBetween } from '../../src/labs/creature/stage/survey';
import { creature } from '../../src/labs/creature/task';
import { recipeOf, train } from '../support/training';

const settingsWith = (set = {}) => recipeOf(creature, { set }).settings;

function editor(code = 'course~') {
  const session = createSession({ id: 'one', code, isEdited: false });
  const now = () => session.store.getState().history.present.code;
  function stroke(tool, ...path) {
    const [first, ...rest] = path.map(([x, y]) => ({ x, y }));
    session.choose(tool);
    session.grab(first, 0.1);
    for (const at of rest) session.point(at, 0.1);
    session.drop();
    return now();
  }
  return { session, stroke, now };
}

describe('the course editor', () => {
  test('each tool draws what it says, and each stroke is one undo', () => {
    const { session, stroke, now } = editor();
    expect(stroke('step', [4, 0.2], [3, 0.9])).toBe('course~4.0_0.20_4.0_0.-20');
    expect(stroke('hurdle', [5.1, 0.3])).toBe('course~4.0_0.20_4.0_0.-20_4.0_0.30_1.0_0.-30');
    expect(stroke('erase', [3, 0], [5.25, 0])).toBe('course~13.0');
    expect(stroke('ramp', [6, 0.04], [8, 0.8])).toBe('course~16.0_8.80');
    expect(stroke('gap', [6.5, 0], [7, 0])).toBe('course~16.0_2.20_2.20g_4.40');
    session.undo();
    expect(now()).toBe('course~16.0_8.80');
    expect(stroke('draw', [3, 0], [4, 0.4], [5, 0])).toBe('course~4.0_4.40_4.-40_4.0_8.80');
  });

  test('a stroke past a limit is refused, and the drawing stays', () => {
    const { session, stroke } = editor('course~4.20');
    expect(stroke('ramp', [199, 0], [201, 0])).toBe('course~4.20');
    expect(session.store.getState().refusal).toMatch(/200 m long at most/);
  });

  test('any strokes give a valid course, and leave the ground before them as it was', () => {
    const spot = fc
      .tuple(fc.integer({ min: 0, max: 120 }), fc.integer({ min: -20, max: 20 }))
      .map((at) => at.map((tenths) => tenths / 10));
    const strokes = fc.array(
      fc.tuple(fc.constantFrom(...Object.keys(TOOLS)), fc.array(spot, { minLength: 1, maxLength: 4 })),
    );
    fc.assert(
      fc.property(strokes, (list) => {
        const { stroke, now, session } = editor();
        for (const [tool, path] of list) {
          const before = decodeCourse(now());
          const code = stroke(tool, ...path);
          expect([readTerrain(code), session.store.getState().refusal]).toEqual([code, null]);
          // A stroke that is cut in two may change from slope to steps, by the rounding of its rise.
          const x = before.findLast((point) => point.x < Math.min(...path.map(([at]) => at)) - 0.75)?.x ?? 2;
          expect(heightAt(courseThrough(decodeCourse(code)), x - 0.1)).toBeCloseTo(
            heightAt(courseThrough(before), x - 0.1),
          );
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('the longest and roughest course of each kind can be started from', () => {
    for (const terrain of Object.keys(TERRAINS).slice(1)) {
      const code = codeOfStart(waypointsOf(settingsWith({ terrain, roughness: 1, trialSeconds: 60 })));
      expect(decodeCourse(code).at(-1).x).toBeGreaterThan(40);
    }
  });
});

describe('the stage', () => {
  test('tells hurdles, steps and gaps apart', () => {
    const course = courseThrough(decodeCourse('course~1.0_0.30_1.0_0.-30_1.0_1.0g_1.0_0.20_3.0'));
    const looks = plotsBetween(course, 2.1, 3.9).map(({ hurdle, gap, rock }) =>
      hurdle ? 'H' : gap ? ' ' : rock === null ? '_' : 'R',
    );
    expect(looks.join('')).toBe('_H_ _RR_');
  });

  test('keeps a body in view as it falls off a cliff, and moves smoothly', async () => {
    const { run } = await train(creature, 1, { set: { population: 2, elites: 1, tournament: 1 } });
    const settings = settingsWith({ terrain: 'course~4.0_0.-600_40.0' });
    const { recording } = creature.scene(run.champion, null, { seed: 1, generation: 0, settings });
    const [frames, pose] = [240, recording.poses.slice(0, 2 * recording.body.joints.length)];
    const fall = (at) => Math.min(6, 4.9 * (Math.max(at - 90, 0) / 60) ** 2);
    const moved = (at) => [...pose].map((value, index) => (index % 2 ? value - fall(at) : value + at / 22));
    const poses = Float32Array.from(Array.from({ length: frames + 1 }, (_, at) => moved(at)).flat());
    const film = { ...recording, frames, poses };
    const takes = Array.from({ length: frames }, (_, at) =>
      frame([film], 'run', at, { width: 900, height: 400, pixelRatio: 1 }),
    );
    for (const [at, take] of takes.entries()) {
      const share = (place(take, outlineAt(film, at)).y - take.camera.y) / take.camera.height;
      expect(Math.abs(share - 0.5)).toBeLessThan(0.3);
      expect(Math.abs(take.camera.y - takes[Math.max(at - 1, 0)].camera.y) / take.metre).toBeLessThan(0.2);
    }
  });
});

test('a verdict on unseen courses claims no more than the distances show', () => {
  const headline = (set, own, score, finishes, born = 5) =>
    verdictOf({
      agent: { id: individualId(born, 0), score: own },
      settings: settingsWith(set),
      trials: Array.from({ length: 10 }, (_, at) => ({ score, finished: at < finishes })),
      since: 0,
    }).headline;
  const [hills, fresh] = [{ terrain: 'hills' }, { terrain: 'hills', coursesPerGeneration: 2 }];
  expect(headline({}, 20, 4, 0)).toBe('It needs a flat floor.');
  expect(headline(hills, 20, 4, 0)).toBe('It memorised.');
  expect([headline(hills, 20, 4, 0, 0), headline(hills, 3, 1, 0)]).toEqual([
    'Too early to tell.',
    'Too early to tell.',
  ]);
  expect(headline(hills, 10, 6, 2)).toBe('Some of its gait carries over.');
  expect([8, 5, 4].map((finishes) => headline(fresh, 9, 9, finishes))).toEqual([
    'It learned.',
    'It is learning.',
    'It has much to learn.',
  ]);
});
