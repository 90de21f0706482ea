import type { ComponentType } from 'react';
import type { Route } from '../../persistence/link';

export interface LabPageProps {
  /** A new object each time that the person opens a link, even the same one. A lab's own writes leave it alone. */
  readonly route: Route;
}

/** All that the shell knows of a lab. */
export interface LabPage {
  /** Its name in links. */
  readonly id: string;
  readonly title: string;
  load(): Promise<{ default: ComponentType<LabPageProps> }>;
}
