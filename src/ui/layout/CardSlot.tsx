import { Card } from '../controls/Card';
import { useArrival } from './arrival';
import type { LabCard } from './cards';
import { CardContext } from './opened';

/** Holds a card where the search can reach it. */
export function CardSlot({ card, isShown }: { readonly card: LabCard; readonly isShown?: boolean }) {
  const holder = useArrival<HTMLDivElement>(card.key, isShown);
  return (
    <div ref={holder} className="lab-card" data-card={card.key} data-title={card.title} tabIndex={-1}>
      <CardContext value={card.key}>
        {card.absent ? (
          <Card title={card.title}>
            <p className="lab-absent">{card.absent}</p>
          </Card>
        ) : (
          card.content
        )}
      </CardContext>
    </div>
  );
}

/** In place of cards whose code is on its way. */
export function Opening() {
  return <p className="lab-opening">Opening…</p>;
}
