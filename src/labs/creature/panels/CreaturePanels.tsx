import { lazy, type RefObject } from 'react';
import { useStore } from 'zustand';
import { plural } from '../../../core/words';
import { scoredSettings } from '../../../store/training-state';
import { PartsPanel } from '../../../ui/analysis/lazy-parts-panel';
import { TimelinePanel } from '../../../ui/analysis/TimelinePanel';
import { useTimeline } from '../../../ui/analysis/timeline';
import { behavioursTab } from '../../../ui/behaviours/behaviours-tab';
import { Card } from '../../../ui/controls/Card';
import { Tabs } from '../../../ui/controls/Tabs';
import { FormulaCard } from '../../../ui/formula/FormulaCard';
import { GridPanel } from '../../../ui/grid/GridPanel';
import { SpeciesPanel } from '../../../ui/species/SpeciesPanel';
import { showsSpecies } from '../../../ui/training/shown';
import { UnseenCard } from '../../../ui/unseen/UnseenCard';
import { Why } from '../../../ui/why/Why';
import { creatureMetric } from '../model/metric';
import type { CreatureSettings } from '../model/settings';
import { freshCourses } from '../model/terrain/terrain';
import { BrainPanel, type BrainPanelProps } from './BrainPanel';
import { creatureOutline } from './outline';
import { ScorePanel } from './ScorePanel';
import '../../../ui/analysis/analysis.css';

const RewardPanel = lazy(() => import('./RewardPanel'));
const CourseTest = lazy(() => import('./unseen/CourseTest'));

const UNIT = 'm';

function meanOf(settings: CreatureSettings): string | null {
  return freshCourses(settings) > 0 ? plural(settings.validationCourses, 'validation course') : null;
}

/** The instruments under the stage. */
export function CreaturePanels({
  training,
  highlight,
  onHighlight,
  unseen,
}: BrainPanelProps & { readonly unseen: RefObject<HTMLDivElement | null> }) {
  const timeline = useTimeline(training, UNIT, (settings) =>
    freshCourses(settings) > 0 ? ', on the first of its fresh courses' : null,
  );
  const species = useStore(training.store, showsSpecies);
  const onLand = useStore(
    training.store,
    (state) => ![state.settings.task, scoredSettings(state).task].includes('swim'),
  );
  return (
    <>
      <BrainPanel training={training} highlight={highlight} onHighlight={onHighlight} />
      <GridPanel training={training} task={creatureOutline} />
      {species && <SpeciesPanel training={training} timeline={timeline} />}
      <ScorePanel training={training} timeline={timeline} wide={!species} />
      {onLand && <UnseenCard ref={unseen}>{(testing) => <CourseTest {...testing} training={training} />}</UnseenCard>}
      <FormulaCard>
        <RewardPanel training={training} />
      </FormulaCard>
      <Card title="Take it apart" className="analysis">
        <Tabs
          label="Questions about the run"
          tabs={[
            {
              name: 'Timeline',
              content: <TimelinePanel training={training} timeline={timeline} metric={creatureMetric} />,
            },
            { name: 'Why this champion', content: <Why training={training} task={creatureOutline} /> },
            behavioursTab({ training, timeline }),
            {
              name: 'Brain parts',
              content: <PartsPanel training={training} unit={UNIT} meanOf={meanOf} Locator={creatureOutline.Locator} />,
            },
          ]}
        />
      </Card>
    </>
  );
}
