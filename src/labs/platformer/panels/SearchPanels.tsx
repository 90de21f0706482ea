import { lazy, Suspense } from 'react';
import { useStore } from 'zustand';
import type { Training } from '../../../store/training';
import type { Timeline } from '../../../ui/analysis/timeline';
import type { GridPanel } from '../../../ui/grid/GridPanel';
import type { SpeciesPanel } from '../../../ui/species/SpeciesPanel';
import { showsGrid, showsSpecies } from '../../../ui/training/shown';
import type { PlatformerTypes } from '../model/types';
import { platformerOutline } from './outline';

const Grid = lazy<typeof GridPanel<PlatformerTypes>>(async () => ({
  default: (await import('../../../ui/grid/GridPanel')).GridPanel,
}));
const Species = lazy<typeof SpeciesPanel<PlatformerTypes>>(async () => ({
  default: (await import('../../../ui/species/SpeciesPanel')).SpeciesPanel,
}));
const Pool = lazy(() => import('./pool/PoolPanel'));

interface SearchPanelsProps {
  readonly training: Training<PlatformerTypes>;
  readonly timeline: Timeline;
}

/** The instruments that only some ways of searching have anything for. */
export function SearchPanels({ training, timeline }: SearchPanelsProps) {
  const grid = useStore(training.store, (state) => showsGrid(platformerOutline, state));
  const species = useStore(training.store, showsSpecies);
  const pool = useStore(training.store, ({ rows }) => rows.at(-1)?.poolEdits !== undefined);
  return (
    <>
      <Suspense>{grid && <Grid training={training} task={platformerOutline} />}</Suspense>
      <Suspense>{species && <Species training={training} timeline={timeline} wide={!grid} />}</Suspense>
      <Suspense>{pool && <Pool training={training} />}</Suspense>
    </>
  );
}
