import { expect, test } from 'vitest';
import { buildLevel } from '../../src/core/platform/level';
import { parseLevel } from '../../src/core/platform/level-text';
import { forecast } from '../../src/labs/aria/model/forecast';
import { firstFinish, learnLevel } from '../../src/labs/aria/model/lesson';
import { parseLevelFile } from '../../src/labs/aria/model/level-file';
import { LEVELS } from '../../src/labs/aria/model/levels';
import { verdictOn } from '../../src/labs/platformer/editor/verdict';
import { findWay } from '../../src/ui/level-editor/find-way';
import { bytesOf, WALL_TRAP } from '../aria/levels';

const way = findWay(buildLevel(parseLevel('-M-------E----F\nXXXX--XXXXXXXXX').layout));

test("the solver's track ends at the goal, on its last frame", () => {
  expect(way).toMatchObject({ solvable: true, track: { ending: 'goal' } });
  expect(way.track.path).toHaveLength(2 * way.frames + 2);
});

test('a level beats the champion only if the champion fails and a way is known', () => {
  const ended = (ending) => ({ value: { path: [0, 0], ending } });
  const trials = { waiting: null, broken: { failure: 'No.' }, goal: ended('goal'), hole: ended('hole') };
  const ways = {
    waiting: null,
    broken: { failure: 'No.' },
    yes: { value: way },
    no: { value: { solvable: false, obstacle: { cause: 'start', footing: null } } },
    gaveUp: { value: { solvable: null } },
  };
  const wins = Object.keys(trials).flatMap((trial) =>
    Object.keys(ways).flatMap((each) =>
      verdictOn('It', trials[trial], ways[each], 2500).headline.includes('beats') ? [[trial, each]] : [],
    ),
  );
  expect(wins).toEqual([['hole', 'yes']]);
  expect(verdictOn('It', trials.hole, ways.gaveUp, 2500).findings[1].text).toMatch(/gave up after 8 million steps/);
});

test("Aria's forecast is what a run then does, and finds no trap in her own levels", () => {
  for (const level of LEVELS) {
    const attempts = firstFinish(learnLevel({ seed: 7, learner: 'aria', level }));
    expect(forecast({ level, seed: 7 })).toMatchObject({ own: { attempts, trap: null }, unlucky: null });
  }
  const { level } = parseLevelFile(bytesOf(WALL_TRAP));
  expect(forecast({ level, seed: 7 }).own.trap).toMatchObject({ kind: 'wall', certain: true });
});
