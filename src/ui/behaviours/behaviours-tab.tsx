import { lazy, Suspense } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { BehavioursPanelProps } from './BehavioursPanel';

const Panel = lazy(async () => ({
  default: (await import('./BehavioursPanel')).BehavioursPanel,
})) as typeof import('./BehavioursPanel').BehavioursPanel;

/** A tab for "Take it apart". Its content loads when it is opened. */
export function behavioursTab<L extends LabTypes>(props: BehavioursPanelProps<L>) {
  return {
    name: 'Map',
    transient: true,
    content: (
      <Suspense fallback={<p className="analysis-note">Opening the map…</p>}>
        <Panel {...props} />
      </Suspense>
    ),
  };
}
