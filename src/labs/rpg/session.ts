/** The open arena run on the page, and the scripted player that can take it over. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { withControl } from '../../core/settings';
import { digest } from '../../core/typed-json';
import { formatLink } from '../../persistence/link';
import { type PlainPersistable, plainPersistable } from '../../persistence/plain-persistable';
import { firstLink, replayLink, runOfLink } from './link';
import { type Action, isMove, phaseOf, refusalOf, scriptedAction } from './model/game';
import { fullName, nameOfRun } from './model/names';
import {
  type ArenaRun,
  chosenPlayer,
  comingSettings,
  newRun,
  withAction,
  withNewSettings,
  withScriptedFight,
} from './model/run';
import { arenaRules } from './model/settings';
import { STATS, type Stats } from './model/stats';
import { restoreArena } from './restore';

export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 16];
/** At normal speed, how long the scripted player waits before a move or the next fight, and before a point. */
const MOVE_MS = 1300;
const POINT_MS = 180;

export interface ArenaState {
  readonly run: ArenaRun | null;
  /** Goes up each time that another run is opened. */
  readonly serial: number;
  /** Whether the scripted player is playing. It stops at a lost fight. */
  readonly watching: boolean;
  readonly speed: number;
}

export interface Session {
  readonly store: StoreApi<ArenaState>;
  readonly persistable: PlainPersistable<ArenaRun>;
  /** The person's own actions, which stop the scripted player. One that the rules refuse does nothing. */
  play(...actions: Action[]): void;
  /** The scripted player takes one action, or goes on to the end of a fight. */
  delegate(how: 'action' | 'fight'): void;
  watch(watching: boolean): void;
  setSpeed(speed: number): void;
  change(key: string, text: string): void;
  restart(seed: number): void;
}

export function createSession(): Session {
  const store = createStore<ArenaState>(() => ({ run: null, serial: 0, watching: false, speed: 1 }));
  const { getState: get, setState: set } = store;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function update(next: (run: ArenaRun) => ArenaRun): void {
    const { run } = get();
    if (run) set({ run: next(run) });
  }

  function watch(watching: boolean): void {
    clearTimeout(timer);
    set({ watching });
    if (watching) beat();
  }

  function beat(): void {
    update(withScriptedAction);
    const { run, speed } = get();
    if (!run || phaseOf(run.game) === 'lost') {
      watch(false);
      return;
    }
    const next = choiceOf(run);
    const spending = !isMove(next) && next !== 'next' && run.game.spent.length > 0;
    timer = setTimeout(beat, (spending ? POINT_MS : MOVE_MS) / speed);
  }

  const persistable = plainPersistable<ArenaRun>({
    rules: arenaRules,
    restore: restoreArena,
    store,
    linkOf(query) {
      const { recipe } = runOfLink(query);
      const params = new URLSearchParams(query);
      const isAddress = params.has('seed') && !params.has('moves') && !params.has('gen');
      return isAddress ? formatLink(arenaRules, recipe) : null;
    },
    firstLink,
    runOf: runOfLink,
    show(run) {
      watch(false);
      set({ run, serial: get().serial + 1 });
    },
    info: (run) => ({
      name: nameOfRun(run.game.brood.monsters[0].stats, run.recipe.seed),
      summary: placeOf(run),
      link: formatLink(arenaRules, run.recipe),
      begun: run.moves !== '',
    }),
    trail({ recipe, game, moves }) {
      if (moves === null) return undefined;
      return { start: digest(formatLink(arenaRules, { ...recipe, changes: [] })), reached: [game.generation], moves };
    },
    share: (run) => ({ link: replayLink(run), opensAt: placeOf(run) }),
    history: ({ bouts }) =>
      bouts.map(({ generation, won, turns, monster, player }) => ({
        generation,
        won,
        turns,
        name: fullName(monster.stats),
        fitness: monster.fitness,
        ...columnsOf('monster', monster.stats),
        ...columnsOf('player', player),
      })),
  });

  return {
    store,
    persistable,
    watch,
    play(...actions) {
      watch(false);
      update((from) =>
        actions.reduce((run, action) => (refusalOf(run.game, action) ? run : withAction(run, action)), from),
      );
    },
    delegate(how) {
      watch(false);
      update((run) => (how === 'fight' ? withScriptedFight(run, chosenPlayer(run)) : withScriptedAction(run)));
    },
    setSpeed: (speed) => set({ speed }),
    change: (key, text) =>
      update((run) => withNewSettings(run, withControl(arenaRules.table, comingSettings(run), key, text))),
    restart(seed) {
      const { run } = get();
      if (run) persistable.open(newRun({ seed, settings: comingSettings(run), changes: [] }));
    },
  };
}

function choiceOf(run: ArenaRun): Action {
  return scriptedAction(chosenPlayer(run), run.game);
}

function withScriptedAction(run: ArenaRun): ArenaRun {
  return withAction(run, choiceOf(run));
}

function placeOf({ game }: ArenaRun): string {
  const { generation, fight } = game;
  const phase = phaseOf(game);
  return `fight ${generation}, ${phase === 'fighting' ? `turn ${fight.turn + 1}` : phase}`;
}

function columnsOf(side: string, stats: Stats): Record<string, number> {
  return Object.fromEntries(STATS.map((stat) => [`${side}_${stat}`, stats[stat]]));
}
