/** What the screen knows of a lab that evolves a population. */

import type { Recipe } from '../core/recipe';
import { chosenSettings, settingsAt } from '../core/recipe';
import type { LogLine } from '../core/training/history';
import type { LabTypes } from '../core/training/lab-types';
import type { Origin } from '../core/training/origin';
import type { Cast, Rival } from '../workers/analysis';
import type { Overview } from '../workers/trainer';

export type Phase =
  /** `progress` is the share of the generation that is scored. */
  | { readonly kind: 'evaluating'; readonly generation: number; readonly progress: number }
  | { readonly kind: 'showcasing'; readonly generation: number };

/** Showcase every generation, only new champions, or train flat out while the latest champion plays. */
export type Pace = 'every' | 'champions' | 'turbo';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** Something that the person has put on the stage. It plays over and over, and showcases wait. */
export interface Visit<L extends LabTypes> {
  readonly cast: Cast<L>;
  readonly line: string;
  /** The share that is done, while generations are being recomputed for it. */
  readonly progress: number | null;
}

export interface TrainingState<L extends LabTypes> {
  /** Goes up each time that another run is opened. */
  readonly serial: number;
  readonly recipe: Recipe<L['settings']>;
  /** What the next generation will use. */
  readonly settings: L['settings'];
  /** How many generations are done. */
  readonly generations: number;
  readonly phase: Phase;
  /** The generation that a link or a fork opens at, while the run is being computed up to it. */
  readonly target: number | null;
  readonly pace: Pace;
  /** Stops the replay, and training that no showcase waits on. */
  readonly paused: boolean;
  readonly speed: number;
  /** What is on the stage. */
  readonly scene: L['scene'] | null;
  /** Who plays beside it, during a visit. */
  readonly rivals: readonly Rival<L>[];
  readonly visit: Visit<L> | null;
  readonly rows: readonly L['row'][];
  readonly log: readonly LogLine[];
  readonly origin: Origin | null;
  /** Simulated frames a second of training, as last measured. */
  readonly framesPerSecond: number | null;
  /** Why training has stopped, if it broke. */
  readonly failure: string | null;
}

/** The settings under which the latest scores were earned. They, not those of the next generation, label a score. */
export function scoredSettings<L extends LabTypes>({ recipe, generations }: TrainingState<L>): L['settings'] {
  return settingsAt(recipe, Math.max(generations - 1, 0));
}

/** Of a run that has not begun. */
export function overviewOf<L extends LabTypes>(recipe: Recipe<L['settings']>): Overview<L> {
  return { recipe, generations: 0, rows: [], log: [], origin: null };
}

/** The state of a run that has just been opened, without what carries over from the run before. */
export function opening<L extends LabTypes>(
  overview: Overview<L>,
  target: number,
): Omit<TrainingState<L>, 'serial' | 'pace' | 'paused' | 'speed'> {
  const { recipe, generations } = overview;
  return {
    ...overview,
    settings: chosenSettings(recipe, generations),
    phase: evaluating(Math.max(generations - 1, 0)),
    target: target > 0 && target >= generations ? target : null,
    scene: null,
    rivals: [],
    visit: null,
    framesPerSecond: null,
    failure: null,
  };
}

export function evaluating(generation: number, progress = 0): Phase {
  return { kind: 'evaluating', generation, progress };
}
