import type { RefObject } from 'react';
import { Card } from '../../../../ui/controls/Card';
import { NamedShippedLink } from '../../../../ui/runs/ShippedRuns';
import { TestButton } from '../../../../ui/unseen/UnseenCard';

/** The way from the first screen to the test on unseen levels, which is `card`, and to one that passes it. */
export function UnseenLead({ card }: { readonly card: RefObject<HTMLElement | null> }) {
  return (
    <Card title="Can it cross a new level?">
      <div className="unseen-lead">
        <TestButton card={card} />
        <GeneralistLink />
      </div>
    </Card>
  );
}

export function GeneralistLink() {
  return (
    <NamedShippedLink lab="platformer" name="generalist">
      Trained generalist
    </NamedShippedLink>
  );
}
