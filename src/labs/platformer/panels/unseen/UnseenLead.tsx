import type { RefObject } from 'react';
import { Card } from '../../../../ui/controls/Card';
import { GeneralistLink } from './GeneralistLink';
import './unseen.css';

/** The way from the first screen to the test on unseen levels, which is `panel`, and to one that passes it. */
export function UnseenLead({ panel }: { readonly panel: RefObject<HTMLElement | null> }) {
  const show = (): void => {
    panel.current?.scrollIntoView();
    panel.current?.focus({ preventScroll: true });
  };
  return (
    <Card title="Can it cross a new level?">
      <div className="unseen-lead">
        <button type="button" className="button primary" onClick={show}>
          Test this run
        </button>
        <GeneralistLink />
      </div>
    </Card>
  );
}
