import type { ComponentType, ReactNode } from 'react';
import type { Entry } from '../../core/format/entry';
import type { Lab } from '../../core/lab/lab';
import type { Route } from '../../persistence/link';
import type { LessonLab } from '../lessons/lesson-lab';

export interface LabPageProps {
  /** A new object each time that the person opens a link, even the same one. A lab's own writes leave it alone. */
  readonly route: Route;
}

/** A saved run, as lists show it. */
export interface Portrait {
  /** What it is called until a person names it. */
  readonly name: string;
  /** Its task, and then what is unusual in its settings. */
  readonly facts: readonly string[];
  readonly picture: ReactNode;
}

export interface PageLab extends Lab {
  portrait?(): Promise<(entry: Entry) => Portrait | Promise<Portrait>>;
  page(): Promise<{ default: ComponentType<LabPageProps> }>;
  lessons?(): Promise<LessonLab>;
}
