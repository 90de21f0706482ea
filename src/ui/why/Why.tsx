import { lazy, Suspense } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { WhyProps } from './about';

const Panel = lazy(async () => ({ default: (await import('./WhyPanel')).WhyPanel }));

/** "Why this champion" for any task. It loads when it is first shown. */
export function Why<L extends LabTypes>(props: WhyProps<L>) {
  return (
    <Suspense>
      <Panel {...(props as unknown as WhyProps)} />
    </Suspense>
  );
}
