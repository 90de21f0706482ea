import { lazy } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { WhyProps } from './about';

const Panel = lazy(async () => ({ default: (await import('./WhyPanel')).WhyPanel }));

/** "Why this champion" for any task, as the content of a tab. It loads when that is opened. */
export function Why<L extends LabTypes>(props: WhyProps<L>) {
  return <Panel {...(props as unknown as WhyProps)} />;
}
