import { afterEach, expect, test, vi } from 'vitest';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { InputError } from '../../src/core/input-error';
import { mean } from '../../src/core/statistics';
import { replayLink, runOfLink } from '../../src/labs/rpg/link';
import { phaseOf, refusalOf, scriptedAction, sidesOf, winsOf } from '../../src/labs/rpg/model/game';
import { givenName } from '../../src/labs/rpg/model/names';
import { bestHit } from '../../src/labs/rpg/model/players';
import {
  type ArenaRun,
  boutOf,
  comingSettings,
  withAction,
  withNewSettings,
  withScriptedFight,
} from '../../src/labs/rpg/model/run';
import { statsOf, totalOf } from '../../src/labs/rpg/model/stats';
import { explainBirth, explainFitness, explainRanking, summarise } from '../../src/labs/rpg/model/why';
import { createSession } from '../../src/labs/rpg/session';
import { arenaStepper } from '../../src/labs/rpg/stepper';
import { withTyped } from '../../src/labs/rpg/terminal';
import { parseRoute } from '../../src/persistence/link';

afterEach(() => vi.useRealTimers());

function fought(from: ArenaRun, fights: number) {
  let run = from;
  for (let fight = 0; fight < fights; fight++) run = withScriptedFight(run);
  return run;
}

test('a shared link replays every move, past undone points and a change of settings', () => {
  let run = withTyped(runOfLink('seed=5&gen=3'), 'atk 3 u u magic 2');
  run = fought(withNewSettings(run, { ...comingSettings(run), fitness: 'duel' }), 3);
  run = withAction(withAction(withTyped(run, 'auto'), 'next'), 'guard');
  expect(run.bouts.map(({ ranking }) => ranking)).toEqual(['counter', 'counter', 'counter', 'duel', 'duel', 'duel']);
  expect(runOfLink(parseRoute(replayLink(run)).query)).toEqual(run);
});

test.each([
  ['moves=sx', 'Move 2, "x", cannot be made. The moves are s, c, g'],
  ['moves=n', 'The fight is not over.'],
  ['moves=p', 'You are not hurt.'],
  [`moves=${'g'.repeat(20_001)}`, 'at most 20000 moves'],
  ['gen=501', 'at most 500'],
  ['fitness=best', 'one of sum, duel'],
])('a bad link is refused with its cause (%#)', (query, cause) => {
  expect(() => runOfLink(`seed=1&${query}`)).toThrow(InputError);
  expect(() => runOfLink(`seed=1&${query}`)).toThrow(cause);
});

test('a run that is saved in mid-fight goes on as if it had not been', () => {
  const run = withAction(withAction(withTyped(runOfLink('seed=2&fitness=duel&gen=4'), 'auto'), 'next'), 'guard');
  const restored = arenaStepper.restore(parseSaved(formatSaved(arenaStepper.save(run))));
  expect(fought(restored, 5)).toEqual(fought(run, 5));
});

test('a long run goes on past its losses, with whole numbers and a bounded past', () => {
  const run = fought(runOfLink('seed=1&player=adaptive'), 2500);
  const wins = run.bouts.findIndex(({ won }) => !won);
  expect(wins).toBeGreaterThan(0);
  expect(run.game.generation).toBe(2500);
  expect(winsOf(run.game)).toBe(winsOf(runOfLink('seed=1&player=adaptive&gen=60').game));
  expect(Number.isSafeInteger(totalOf(sidesOf(run.game).monster) + run.tally.taken)).toBe(true);
  expect(run.bouts.length).toBeLessThanOrEqual(2000);
});

test('reading the monster outlasts mashing the harder hit', () => {
  const wins = (mash: boolean) =>
    mean(
      Array.from({ length: 10 }, (_, index) => {
        let run = runOfLink(`seed=${101 + index}`);
        while (phaseOf(run.game) !== 'lost') {
          const { game } = run;
          run = withAction(
            run,
            mash && phaseOf(game) === 'fighting' ? bestHit(sidesOf(game)) : scriptedAction('balanced', game),
          );
        }
        return winsOf(run.game);
      }),
    );
  expect(wins(false)).toBeGreaterThan(1.5 * wins(true));
});

test('the explanation names the choice that was countered', () => {
  expect(explainRanking(boutOf(runOfLink('seed=3&player=attack&gen=6').game))).toEqual([
    'Your stats above 11 were countered.',
    'Its defence counted twice, for the 40 points you put into attack.',
  ]);
});

test('points are typed in several ways, and a line that asks too much spends none', () => {
  const won = runOfLink('seed=3&gen=1');
  for (const line of ['atk 5 mdef 3', 'attack=5, magic defence 3', '22222555', '2 2 2 2 2 5 5 5'])
    expect(withTyped(won, line).game.player).toMatchObject({ atk: 15, mDef: 13 });
  expect(() => withTyped(won, 'atk 99999999999999')).toThrow('You have 8 points');
  expect(() => withTyped(won, 'atk 5 def 5')).toThrow('no point left');
  expect(() => withTyped(runOfLink('seed=5'), '')).toThrow('Type a move first');
  expect(() => withTyped(won, 'constructor')).toThrow(InputError);
  expect(refusalOf(won.game, 'next')).toBe('Spend your points first.');
});

test('the watched player plays as the command does, and stops at its first loss', () => {
  vi.useFakeTimers();
  const { persistable, store, watch } = createSession();
  persistable.start('seed=4&player=magic');
  watch(true);
  vi.runAllTimers();
  const { run, watching } = store.getState();
  expect(watching).toBe(false);
  expect(run?.game.firstLoss).toBe(run?.game.generation);
  expect(run).toEqual(runOfLink(`seed=4&player=magic&gen=${run?.game.generation}`));
});

test.each(['', '&moves=g'])('a shared link is never the address of a saved game (%#)', (moves) => {
  const { persistable, store } = createSession();
  persistable.start(`seed=4${moves}`);
  const { query } = parseRoute(persistable.share().link);
  expect(persistable.linkOf(query)).toBeNull();
  expect(runOfLink(query)).toEqual(store.getState().run);
  expect(persistable.linkOf('seed=4')).toBe(persistable.info().link);
});

test('a player that is chosen in mid-fight takes over at once, on the page and in the command', () => {
  const { persistable, store, change, delegate } = createSession();
  persistable.start('seed=4&moves=g');
  change('player', 'magic');
  const before = store.getState().run;
  delegate('fight');
  expect(store.getState().run.moves).toMatch(/^g[cg]*c$/);
  expect(arenaStepper.step(before).run).toEqual(store.getState().run);
});

test("a recipe's change of player holds from its own generation", () => {
  const query = 'seed=4&player=attack&at=2:player:magic';
  const run = runOfLink(`${query}&gen=2`);
  expect(run.moves).toMatch(/^[sg]+4{8}n[cg]+$/);
  expect(arenaStepper.step(arenaStepper.step(runOfLink(query)).run).run).toEqual(run);
});

test('the summary names every stat that ties for highest', () => {
  const run = runOfLink('seed=5&gen=40');
  expect(summarise(run)[2]).toMatch(
    /^Your health, attack and defence tied for highest\. The monsters' highest stat was/,
  );
  expect(summarise(runOfLink('seed=5&gen=6'))[2]).toMatch(/^Your stats were all equal\./);
  expect(summarise(runOfLink('seed=5&player=magic&gen=6'))[2]).toMatch(/^Your highest stat was magic\./);

  const pools = [statsOf(() => 20), { health: 10, atk: 35, def: 35, magic: 10, mDef: 10 }];
  expect(summarise({ ...run, bouts: pools.map((pool) => ({ ...run.bouts[0], pool })) })[2]).toContain(
    "The monsters' attack and defence tied for highest: attack went from 20% to 35% and defence went from 20% to 35%",
  );
});

test.each([
  ['sum', [30, 29, 29], '30, the best of 20. The next had 29.'],
  ['sum', [30, 30, 30, 29], '30, tied with 2 others for the best of 20. A tie goes to the first born.'],
  ['duel', [30.04, 30.01], '30.0, the best of 20. The next had a shade less.'],
])('a fitness by %s among %j is put in its place', (ranking, fitnesses, words) => {
  expect(explainFitness({ ...boutOf(runOfLink('seed=1').game), ranking, fitnesses })).toBe(`Its fitness was ${words}`);
});

test('parents are called twins only if all their stats are equal', () => {
  const bout = boutOf(runOfLink('seed=1&gen=2').game);
  const [parent] = bout.parents;
  const others = Array.from({ length: 10_000 }, (_, more) => ({ ...parent, atk: parent.atk + more + 1 }));
  const namesake = others.find((other) => givenName(other) === givenName(parent));
  expect(explainBirth({ ...bout, parents: [parent, { ...parent }] })).toContain('its twin');
  expect(explainBirth({ ...bout, parents: [parent, namesake] })).not.toContain('its twin');
});
