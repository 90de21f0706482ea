import { Suspense, startTransition, useState } from 'react';
import { Card } from '../controls/Card';
import { Icon } from '../controls/Icon';
import type { SetPaused } from '../layout/cards';
import { lazyExport } from '../lazy-export';
import { startPresenting } from './present';
import './teaching.css';

const LinkDialog = lazyExport(() => import('./LinkDialog'), 'LinkDialog');

export function ClassCard({ setPaused }: { readonly setPaused?: SetPaused }) {
  const [isBuilding, setBuilding] = useState(false);
  return (
    <Card title="For a class">
      <div className="class-tools">
        <button type="button" className="button" onClick={() => startTransition(() => setBuilding(true))}>
          <Icon name="link" />
          Make a teacher's link, iframe or QR code
        </button>
        <p>Only the cards and settings that you pick, under your note.</p>
        <button type="button" className="button" onClick={() => startPresenting({ present: 'start' })}>
          <Icon name="fit" />
          Present
        </button>
        <p>Large enough for the back of a room, with a QR code for the class. Escape leaves.</p>
      </div>
      <Suspense>{isBuilding && <LinkDialog setPaused={setPaused} onClose={() => setBuilding(false)} />}</Suspense>
    </Card>
  );
}
