import { lazy } from 'react';
import { plural } from '../../../core/words';
import type { Training } from '../../../store/training';
import { PartsPanel } from '../../../ui/analysis/lazy-parts-panel';
import { TimelinePanel } from '../../../ui/analysis/TimelinePanel';
import type { Timeline } from '../../../ui/analysis/timeline';
import { behavioursTab } from '../../../ui/behaviours/behaviours-tab';
import { Card } from '../../../ui/controls/Card';
import { Tabs } from '../../../ui/controls/Tabs';
import { Why } from '../../../ui/why/Why';
import { platformerMetric } from '../model/metric';
import type { PlatformerSettings } from '../model/settings';
import type { PlatformerTypes } from '../model/types';
import { levelBackdrop } from './deaths/level-backdrop';
import { platformerOutline } from './outline';
import '../../../ui/analysis/analysis.css';

const DeathsPanel = lazy(async () => ({ default: (await import('./deaths/DeathsPanel')).DeathsPanel }));

export const SCORE_UNIT = 'tiles';

interface AnalysisPanelProps {
  readonly training: Training<PlatformerTypes>;
  readonly timeline: Timeline;
}

function meanOf({ levelsPerGeneration, validationLevels }: PlatformerSettings): string | null {
  return levelsPerGeneration > 0 ? plural(validationLevels, 'validation level') : null;
}

export function AnalysisPanel({ training, timeline }: AnalysisPanelProps) {
  return (
    <Card title="Take it apart" className="analysis">
      <Tabs
        label="Questions about the run"
        tabs={[
          {
            name: 'Timeline',
            content: <TimelinePanel training={training} timeline={timeline} metric={platformerMetric} />,
          },
          { name: 'Why this champion', content: <Why training={training} task={platformerOutline} /> },
          { name: 'Deaths', content: <DeathsPanel training={training} timeline={timeline} />, transient: true },
          behavioursTab({ training, timeline, backdrop: levelBackdrop }),
          { name: 'Brain parts', content: <PartsPanel training={training} unit={SCORE_UNIT} meanOf={meanOf} /> },
        ]}
      />
    </Card>
  );
}
