import type { ComponentType } from 'react';
import type { Lab } from '../../core/lab/lab';
import type { Route } from '../../persistence/link';

export interface LabPageProps {
  /** A new object each time that the person opens a link, even the same one. A lab's own writes leave it alone. */
  readonly route: Route;
}

export interface PageLab extends Lab {
  page(): Promise<{ default: ComponentType<LabPageProps> }>;
}
