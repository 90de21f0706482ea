/** The Evaluating | Showcasing machine of a lab that evolves a population. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { messageOf } from '../core/input-error';
import { type Recipe, settingsAt, withChanges } from '../core/recipe';
import { type SettingValue, settingOf, withSettings } from '../core/settings';
import type { LabRules, LabTypes } from '../core/training/evolution';
import { type LogLine, withLogLines, withRows } from '../core/training/history';
import type { Report, Trainer, Until } from '../workers/trainer';
import type { Link } from './link';
import { Playhead } from './playhead';

export type Phase =
  /** `progress` is the share of the generation that is scored. */
  | { readonly kind: 'evaluating'; readonly generation: number; readonly progress: number }
  | { readonly kind: 'showcasing'; readonly generation: number };

/** Showcase every generation, only new champions, or train flat out while the latest champion plays. */
export type Pace = 'every' | 'champions' | 'turbo';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

export interface TrainingState<L extends LabTypes> {
  readonly recipe: Recipe<L['settings']>;
  /** What the next generation will use. */
  readonly settings: L['settings'];
  /** How many generations are done. */
  readonly generations: number;
  readonly phase: Phase;
  /** The generation that a link opens at, while the run is being recomputed up to it. */
  readonly target: number | null;
  readonly pace: Pace;
  /** Stops the replay, and training that no showcase waits on. */
  readonly paused: boolean;
  readonly speed: number;
  /** What is on the stage. */
  readonly scene: L['scene'] | null;
  readonly rows: readonly L['row'][];
  readonly log: readonly LogLine[];
  /** Simulated frames a second of training, as last measured. */
  readonly framesPerSecond: number | null;
  /** Why training has stopped, if it broke. */
  readonly failure: string | null;
}

export interface Training<L extends LabTypes> {
  readonly rules: LabRules<L['settings']>;
  readonly store: StoreApi<TrainingState<L>>;
  readonly playhead: Playhead;
  open(link: Link<L['settings']>): void;
  /** Starts again from generation 0, with the present settings. */
  restart(seed: number): void;
  /** Applies from the next generation, or restarts if the setting says so. Throws an `InputError` for a bad value. */
  change(key: string, text: string): void;
  setPace(pace: Pace): void;
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  /** Pauses, and moves the replay by so many frames. */
  step(frames: number): void;
  /** Ends the showcase. While training runs on its own, it cuts to the latest champion. */
  skip(): void;
  /** Stops recomputing a link, at the generation reached. */
  cancelTarget(): void;
  /** The digest of the run as it stands, which the command prints too. */
  hash(): Promise<{ generations: number; hash: string }>;
  /** The view calls it for each drawn frame, with the time since the last. */
  tick(milliseconds: number): void;
  /** The trainer calls it during a slow generation. */
  progress(share: number): void;
  dispose(): void;
}

/** How long the trainer works before it reports. */
const SLICE_MS = 200;
/** In turbo, a champion plays for this many 60ths of a second before one that is a tenth better cuts in. */
const LEAST_SHOWING = 120;

export function createTraining<L extends LabTypes>(
  rules: LabRules<L['settings']>,
  trainer: Trainer<L>,
  first: Link<L['settings']>,
  paused = false,
): Training<L> {
  const opening = ({ recipe, generation }: Link<L['settings']>) => ({
    recipe,
    settings: { ...recipe.settings },
    generations: 0,
    phase: evaluating(0),
    target: generation > 0 ? generation : null,
    scene: null,
    rows: [],
    log: [],
    framesPerSecond: null,
    failure: null,
  });
  const store = createStore<TrainingState<L>>(() => ({ ...opening(first), pace: 'every', paused, speed: 1 }));
  const { getState: get, setState: set } = store;
  const playhead = new Playhead();

  /** Counts runs. An answer that arrives after it has moved on is dropped. */
  let epoch = 0;
  /** Whether a request to the trainer is under way. */
  let busy = false;
  /** Changes made meanwhile. Their generation is known only once the trainer answers. */
  let pending = new Map<string, SettingValue>();
  /** Asks for the latest champion to be put on the stage. */
  let wantsScene = false;

  function open(link: Link<L['settings']>): void {
    epoch++;
    pending = new Map();
    wantsScene = false;
    playhead.load(0);
    set(opening(link));
    request(
      () => trainer.start(link.recipe),
      () => {},
    );
  }

  /** One request at a time. After each, the machine decides what comes next. */
  function request<T>(call: () => Promise<T>, onAnswer: (answer: T) => void): void {
    const asked = epoch;
    busy = true;
    call()
      .then((answer) => {
        if (asked !== epoch) return;
        busy = false;
        onAnswer(answer);
        stampChanges();
        proceed();
      })
      .catch((error: unknown) => {
        if (asked !== epoch) return;
        busy = false;
        set({ failure: messageOf(error) });
      });
  }

  function proceed(): void {
    const { phase, pace, paused, target, generations, scene, recipe, failure } = get();
    if (busy || failure) return;
    if (wantsScene) {
      request(() => trainer.scene(), show);
      return;
    }
    if (phase.kind === 'showcasing') return;
    const needed = target !== null || pace === 'every' || !scene;
    if (paused && !needed) return;
    const until: Until =
      target !== null
        ? { milliseconds: SLICE_MS, generations: target + 1 }
        : { milliseconds: pace === 'every' || generations === 0 ? 0 : SLICE_MS, newChampion: pace === 'champions' };
    request(() => trainer.advance(recipe, until), absorb);
  }

  function absorb(report: Report<L>): void {
    const { rows, log, pace, target, scene } = get();
    const { generations } = report;
    const arrived = target !== null && generations > target;
    const due = !scene || pace === 'every' || (pace === 'champions' && report.newChampion);
    wantsScene ||= arrived || (target === null && due);
    set({
      generations,
      rows: withRows(rows, report.rows),
      log: withLogLines(log, report.log),
      target: arrived ? null : target,
      phase: wantsScene ? evaluating(generations - 1, 1) : evaluating(generations),
      framesPerSecond: report.frames > 0 ? (1000 * report.frames) / Math.max(report.milliseconds, 1) : null,
    });
  }

  function show(scene: L['scene']): void {
    wantsScene = false;
    playhead.load(scene.frames);
    const { pace, generations } = get();
    set({
      scene,
      phase: pace === 'turbo' ? evaluating(generations) : { kind: 'showcasing', generation: scene.generation },
    });
  }

  function stampChanges(): void {
    const { recipe, generations } = get();
    const changes = [...pending].map(([key, value]) => ({ generation: generations, key, value }));
    pending = new Map();
    let next = recipe;
    try {
      if (changes.length > 0) next = withChanges(rules.table, recipe, changes);
    } catch (error) {
      // While these waited, the run passed changes from its link that rule them out.
      const line = { generation: generations, text: `A change was dropped. ${messageOf(error)}` };
      set({ log: withLogLines(get().log, [line]) });
    }
    const changesNow = changes.length > 0 || recipe.changes.some((change) => change.generation <= generations);
    if (!changesNow) return;
    const settings = settingsAt(next, generations);
    set({ recipe: next, settings: shallow(settings, get().settings) ? get().settings : settings });
  }

  function change(key: string, text: string): void {
    const { recipe, settings: before, generations } = get();
    const settings = withSettings(rules.table, before, [[key, text]]);
    if (settings[key] === before[key]) return;
    if (settingOf(rules.table, key).restarts || generations === 0) {
      open({ recipe: { seed: recipe.seed, settings, changes: [] }, generation: 0 });
      return;
    }
    // Refused now, while the person is there to be told, if it does not go with the changes still to come.
    const changes = [...new Map(pending).set(key, settings[key])];
    withChanges(
      rules.table,
      recipe,
      changes.map(([key, value]) => ({ generation: generations, key, value })),
    );
    pending = new Map(changes);
    set({ settings });
    if (!busy) stampChanges();
  }

  function skip(): void {
    const { phase, pace, generations, target } = get();
    if (phase.kind === 'showcasing') set({ phase: evaluating(generations) });
    else if (pace !== 'every' && target === null && generations > 0) wantsScene = true;
    proceed();
  }

  function tick(milliseconds: number): void {
    const { paused, speed, scene, phase, pace } = get();
    if (scene && !paused) {
      playhead.elapse(milliseconds, speed);
      if (playhead.ended) {
        if (phase.kind === 'showcasing' || pace === 'turbo') skip();
        // While a new champion is sought, the old one plays on.
        else if (pace === 'champions') playhead.seek(0);
      } else if (pace === 'turbo' && !wantsScene && playhead.time > LEAST_SHOWING * speed) {
        if ((get().rows.at(-1)?.best ?? 0) > scene.champion.score + Math.abs(scene.champion.score) / 10) skip();
      }
    }
    playhead.draw();
  }

  open(first);
  return {
    rules,
    store,
    playhead,
    open,
    change,
    skip,
    tick,
    hash: () => trainer.hash(),
    restart: (seed) => open({ recipe: { seed, settings: get().settings, changes: [] }, generation: 0 }),
    setPace(pace) {
      const { phase, generations } = get();
      set({ pace, phase: pace === 'turbo' && phase.kind === 'showcasing' ? evaluating(generations) : phase });
      proceed();
    },
    setPaused(paused) {
      set({ paused });
      proceed();
    },
    setSpeed: (speed) => set({ speed }),
    step(frames) {
      set({ paused: true });
      playhead.seek(Math.min(playhead.frame + frames, playhead.length));
    },
    cancelTarget() {
      if (get().target !== null) set({ target: 0 });
    },
    progress(progress) {
      const { phase } = get();
      if (phase.kind === 'evaluating') set({ phase: { ...phase, progress } });
    },
    dispose() {
      epoch++;
      busy = true;
    },
  };
}

function evaluating(generation: number, progress = 0): Phase {
  return { kind: 'evaluating', generation, progress };
}
