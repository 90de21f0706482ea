import { PartsPanel } from '../../../ui/analysis/PartsPanel';
import { TimelinePanel } from '../../../ui/analysis/TimelinePanel';
import { useTimeline } from '../../../ui/analysis/timeline';
import { Card } from '../../../ui/controls/Card';
import { Tabs } from '../../../ui/controls/Tabs';
import { ArchivePanel } from '../../../ui/grid/GridPanel';
import { SpeciesPanel } from '../../../ui/species/SpeciesPanel';
import { creatureMetric } from '../model/metric';
import { BrainPanel, type BrainPanelProps } from './BrainPanel';
import { ScorePanel } from './ScorePanel';
import '../../../ui/analysis/analysis.css';

const UNIT = 'm';

/** The instruments under the stage. */
export function CreaturePanels({ training, highlight, onHighlight }: BrainPanelProps) {
  const timeline = useTimeline(training, UNIT);
  return (
    <>
      <BrainPanel training={training} highlight={highlight} onHighlight={onHighlight} />
      <ArchivePanel training={training} />
      <SpeciesPanel training={training} timeline={timeline} />
      <ScorePanel training={training} timeline={timeline} />
      <Card title="Take it apart" className="analysis">
        <Tabs
          label="Questions about the run"
          tabs={[
            {
              name: 'Timeline',
              content: <TimelinePanel training={training} timeline={timeline} metric={creatureMetric} />,
            },
            { name: 'Brain parts', content: <PartsPanel training={training} unit={UNIT} /> },
          ]}
        />
      </Card>
    </>
  );
}
