/** What a lab tells the layout of its page. The same list draws the page, answers the search and reads `show=`. */
import type { ReactNode } from 'react';
import type { LabSettings } from '../settings/lab-settings';

/** What a person can ask for by name. */
export interface Named {
  /** Its name in `show=`. No setting of the lab has the same. */
  readonly key: string;
  readonly title: string;
  /** The tools on it, as their buttons, labels or headings read. */
  readonly tools?: readonly string[];
  /** Other words that people search for it by. */
  readonly aliases?: string;
}

export interface LabCard extends Named {
  /** A `Card`. It may load lazily. */
  readonly content: ReactNode;
  /** The settings that it edits in place of a form control, such as a body. */
  readonly sets?: readonly string[];
  /** Why this run has nothing for it. It then shows only when it is asked for by name, and says this. */
  readonly absent?: string | false;
  /** Mounted while its question is closed too, because it takes dropped files. */
  readonly resident?: boolean;
}

export interface Question {
  readonly key: string;
  readonly title: string;
  readonly cards: readonly LabCard[];
}

export interface LabContents {
  readonly chart: Omit<LabCard, 'key'>;
  readonly settings: LabSettings;
  /** On the first screen, above the settings. */
  readonly lead?: LabCard;
  readonly questions: readonly Question[];
  /** The lab's own tools behind "More controls". */
  readonly controls?: readonly string[];
}

/** Stops or starts the open run, and returns whether it was stopped before. */
export type SetPaused = (paused: boolean) => boolean;

export const HEADER = 'header';
export const STAGE = 'stage';
export const CHART = 'chart';
/** The second row of the transport bar. */
export const CONTROLS = 'controls';
/** The card with the few settings of the first screen, or with those that `show=` names. */
export const MAIN_SETTINGS = 'main-settings';
/** The card with the settings that are not on the first screen. */
export const SETTINGS = 'settings';
/** The card that makes a teacher's link. */
export const CLASS = 'class';
