import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { Tabs } from '../../../ui/controls/Tabs';
import { PartsPanel } from '../../../ui/inquiry/PartsPanel';
import { TimelinePanel } from '../../../ui/inquiry/TimelinePanel';
import type { Timeline } from '../../../ui/inquiry/timeline';
import { platformerMetric } from '../model/metric';
import type { PlatformerSettings } from '../model/settings';
import type { PlatformerTypes } from '../model/types';
import { DeathsPanel } from './deaths/DeathsPanel';
import { WhyPanel } from './why/WhyPanel';
import '../../../ui/inquiry/inquiry.css';

export const SCORE_UNIT = 'tiles';

interface InquiryPanelProps {
  readonly training: Training<PlatformerTypes>;
  readonly timeline: Timeline;
}

function meanOf({ levelsPerGeneration, validationLevels }: PlatformerSettings): string | null {
  return levelsPerGeneration > 0 ? `${validationLevels} validation levels` : null;
}

export function InquiryPanel({ training, timeline }: InquiryPanelProps) {
  return (
    <Card title="Take it apart" className="inquiry">
      <Tabs
        label="Questions about the run"
        tabs={[
          {
            name: 'Timeline',
            content: <TimelinePanel training={training} timeline={timeline} metric={platformerMetric} />,
          },
          { name: 'Why this champion', content: <WhyPanel training={training} /> },
          { name: 'Deaths', content: <DeathsPanel training={training} timeline={timeline} />, transient: true },
          { name: 'Brain parts', content: <PartsPanel training={training} unit={SCORE_UNIT} meanOf={meanOf} /> },
        ]}
      />
    </Card>
  );
}
