import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { Tabs } from '../../../ui/controls/Tabs';
import type { PlatformerTypes } from '../model/types';
import '../../../ui/inquiry/inquiry.css';

export function InquiryPanel({ training }: { readonly training: Training<PlatformerTypes> }) {
  return (
    <Card title="Take it apart" className="inquiry">
      <Tabs
        label="Questions about the run"
        tabs={[
          { name: 'Timeline', content: null },
          { name: 'Why this champion', content: null },
          { name: 'Deaths', content: null },
          { name: 'Brain parts', content: null },
        ]}
      />
    </Card>
  );
}
