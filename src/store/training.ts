/** All that the page can do with a lab that evolves a population: open, change, watch and save its runs. */

import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Entry, Held, NewEntry } from '../core/format/entry';
import { InputError } from '../core/input-error';
import { type Recipe, sharePast } from '../core/recipe';
import { byLabel, defaults, type LabRules, parseSetting, settingOf, withControl } from '../core/settings';
import type { LabTypes } from '../core/training/lab-types';
import type { Link } from '../persistence/link';
import type { PersistentTrainer, Source } from '../persistence/persistent-trainer';
import type { Analysis } from '../workers/analysis';
import type { Overview, Ticket } from '../workers/trainer';
import { createChanges, withHeld } from './changes';
import { createMachine } from './machine';
import { play } from './playback';
import { Playhead } from './playhead';
import { createRequests, type Watch } from './requests';
import type { Pace, TrainingState } from './training-state';
import { evaluating, opening, overviewOf } from './training-state';
import { createVisits, type Visits } from './visits';

interface LoadOptions<L extends LabTypes> extends Watch {
  /** The generation to train it up to, if it is short of that. */
  readonly target?: number;
  /** The run's own recipe, with changes for generations to come. */
  readonly recipe?: Recipe<L['settings']>;
}

export interface Training<L extends LabTypes> {
  readonly rules: LabRules<L['settings']>;
  readonly store: StoreApi<TrainingState<L>>;
  readonly playhead: Playhead;
  open(link: Link<L['settings']>): void;
  /** Opens a saved run or a fork. If it fails, the open run stays as it was. Gives the entry of a run from the database. */
  load(source: Source, options?: LoadOptions<L>): Promise<Entry | undefined>;
  /** `listener` is called just before another run takes this one's place, or the training is disposed of. */
  onLeave(listener: () => void): () => void;
  save(newEntry: NewEntry): Promise<Entry>;
  file(): Promise<Blob>;
  /** The changes of settings that are not in the recipe yet, as the trainer is busy. */
  held(): Held | undefined;
  /** Puts something from the run's past on the stage, until `skip`. See `Visits`. */
  visit: Visits<L>['visit'];
  /** Asks about the run, while training goes on. A question fails if another run is opened meanwhile. */
  analysis(watch?: Watch): Analysis<L>;
  /** Starts again from generation 0, with the present settings. */
  restart(seed: number): void;
  /** Starts again from generation 0, with the present seed. */
  restartWith(settings: L['settings']): void;
  /** Applies from the next generation, or restarts if the setting says so. Throws an `InputError` for a bad value. */
  change(key: string, text: string): void;
  /** Applies straight after `generation`, and shows what comes of it. If training has gone past there, it opens a fork. */
  changeAfter(generation: number, key: string, text: string): Promise<void>;
  setPace(pace: Pace): void;
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  /** Pauses, and moves the replay by so many frames. */
  step(frames: number): void;
  /** Ends the visit or the showcase. While training runs on its own, it cuts to the latest champion. */
  skip(): void;
  /** Ends the visit and the showcase, and cuts to the first generation that has the changes made so far. */
  showChanges(): void;
  /** Stops recomputing a link, at the generation reached. */
  cancelTarget(): void;
  /** Whether the trainer owes an answer on training or on the showcase. */
  isBusy(): boolean;
  /** The digest of the run as it stands, which the command prints too. */
  hash(): Promise<{ generations: number; hash: string }>;
  /** The view calls it for each drawn frame, with the time since the last. */
  tick(milliseconds: number): void;
  /** The trainer calls it during slow work. */
  progress(share: number, ticket?: Ticket): void;
  dispose(): void;
}

export function createTraining<L extends LabTypes>(
  rules: LabRules<L['settings']>,
  trainer: PersistentTrainer<L>,
  /** With none, nothing runs until `open` or `load`. */
  first: Link<L['settings']> | null,
  paused = false,
): Training<L> {
  const store = createStore<TrainingState<L>>(() => ({
    ...opening(overviewOf(first?.recipe ?? { seed: 0, settings: defaults(rules.table), changes: [] }), 0),
    serial: 0,
    pace: 'every',
    paused,
    speed: 1,
  }));
  const { getState: get, setState: set } = store;
  const playhead = new Playhead();
  const requests = createRequests((ticket) => trainer.cancel(ticket));
  const visits = createVisits(store, playhead, analysis);
  const changes = createChanges(store, rules);
  const machine = createMachine(store, trainer, { playhead, visits, changes });
  const { proceed, skip, cancelTarget, showChanges } = machine;
  const leaving = new Set<() => void>();

  /** The load that is under way. */
  let loading = new AbortController();

  function leave(): void {
    for (const listener of leaving) listener();
    visits.abort();
    loading.abort();
  }

  function enter(overview: Overview<L>, target: number, begin: () => Promise<void>): void {
    leave();
    machine.enter(overview, target, begin);
  }

  function open(link: Link<L['settings']>): void {
    enter(overviewOf(link.recipe), link.generation, () => trainer.start(link.recipe));
  }

  function restart(seed: number, settings: L['settings']): void {
    open({ recipe: { seed, settings, changes: [] }, generation: 0 });
  }

  async function load(source: Source, options: LoadOptions<L> = {}): Promise<Entry | undefined> {
    loading.abort();
    loading = new AbortController();
    const signal = AbortSignal.any([loading.signal, ...(options.signal ? [options.signal] : [])]);
    const { entry, ...overview } = await requests.run((ticket) => trainer.prepare(ticket, source), {
      ...options,
      signal,
    });
    const recipe = options.recipe ?? withHeld(rules.table, overview, entry?.held);
    if (!sharePast(recipe, overview.recipe, overview.generations)) {
      throw new InputError(
        `This run is trained already, so a change must be at generation ${overview.generations} or later.`,
      );
    }
    enter({ ...overview, recipe }, Math.max(options.target ?? 0, entry?.due ?? 0), () => trainer.adopt());
    return entry;
  }

  function analysis(watch?: Watch): Analysis<L> {
    const method =
      (name: keyof Analysis<L>) =>
      (...args: unknown[]) =>
        requests.run((ticket) => trainer.analyse(ticket, name, args), watch);
    return {
      stage: method('stage'),
      crowd: method('crowd'),
      ablate: method('ablate'),
      score: method('score'),
      standalone: method('standalone'),
      ask: method('ask'),
    } as Analysis<L>;
  }

  function change(key: string, text: string): void {
    const { recipe, settings: before, generations } = get();
    const settings = withControl(rules.table, before, key, text);
    if (settings[key] === before[key]) return;
    if (settingOf(rules.table, key).restarts || generations === 0) {
      restart(recipe.seed, settings);
      return;
    }
    changes.hold(key, settings[key]);
    set({ settings });
    if (!machine.isBusy()) changes.stamp();
  }

  async function changeAfter(generation: number, key: string, text: string): Promise<void> {
    if (!machine.isBusy() && get().generations === generation + 1) {
      change(key, text);
      showChanges();
      return;
    }
    const value = parseSetting(rules.table, key, text, byLabel(rules.table));
    await load({ fork: generation, change: { key, value }, horizon: generation }, { target: generation + 1 });
  }

  if (first) open(first);
  return {
    rules,
    store,
    playhead,
    open,
    load,
    analysis,
    visit: visits.visit,
    onLeave(listener) {
      leaving.add(listener);
      return () => leaving.delete(listener);
    },
    save: (newEntry) => trainer.save(get().recipe, newEntry),
    file: () => trainer.file(get().recipe),
    held: changes.held,
    change,
    changeAfter,
    skip,
    showChanges,
    tick(milliseconds) {
      play(get(), milliseconds, { playhead, visits, machine });
      playhead.draw();
    },
    isBusy: machine.isBusy,
    hash: () => trainer.hash(),
    restart: (seed) => restart(seed, get().settings),
    restartWith: (settings) => restart(get().recipe.seed, settings),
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
    cancelTarget,
    progress(progress, ticket) {
      const { phase } = get();
      if (ticket !== undefined) requests.progress(progress, ticket);
      else if (phase.kind === 'evaluating') set({ phase: { ...phase, progress } });
    },
    dispose() {
      leave();
      machine.stop();
    },
  };
}
