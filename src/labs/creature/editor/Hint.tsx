import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { decimal } from '../../../core/words';
import { partName } from '../model/body/names';
import type { Rehearsing } from './Rehearsal';
import type { Session } from './session';
import { TOOLS } from './tools';

const REHEARSALS = {
  drop: 'The real physics, with the muscles at rest. What folds up needs a muscle or a bone.',
  twitch: 'The real physics, with each muscle pulling in turn. No brain is at work yet.',
};

interface HintProps {
  readonly session: Session;
  readonly rehearsing: Rehearsing | null;
  /** Takes the place of the first tool's hint, until the first edit. */
  readonly greeting: ReactNode;
}

/** What to do next, and for a screen reader what lies under the cursor. */
export function Hint({ session, rehearsing, greeting }: HintProps) {
  const { history, tool, held, cursor, refusal, note, offer } = useStore(session.store);
  const { history: first, tool: firstTool } = session.store.getInitialState();
  const isFresh = history === first && tool === firstTool && !held;
  const again = matchMedia('(pointer: coarse)').matches ? 'Tap again' : 'Press';
  const offering = offer && `${offer.action}: the lit parts would change. ${again} to mend. Undo takes it back.`;
  const { hint } = (held && TOOLS[tool].holding) || TOOLS[tool];
  return (
    <>
      <p className={refusal ? 'body-hint input-error' : 'body-hint'} aria-live="polite">
        {rehearsing ? REHEARSALS[rehearsing.kind] : (refusal ?? offering ?? note ?? ((isFresh && greeting) || hint))}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {cursor &&
          `${cursor.part ? partName(history.present.body, cursor.part.id) : 'empty'}, at ${decimal(cursor.x, 2)}, ${decimal(cursor.y, 2)}`}
      </p>
    </>
  );
}
