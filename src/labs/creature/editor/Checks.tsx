import { type MouseEvent, useRef } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../../ui/controls/Icon';
import type { Body } from '../model/body/body';
import { mended, type Review } from '../model/body/review';
import type { Objective } from '../model/settings';
import type { Session } from './session';

interface ChecksProps {
  readonly session: Session;
  readonly review: Review;
  readonly task: Objective;
  /** Whether the browser is storing the drawing. */
  readonly kept: boolean;
  /** The button that was pressed is about to go. */
  onMended(): void;
}

/** What is wrong with the drawing, with a button that mends each warning. */
export function Checks({ session, review: { fault, warnings }, task, kept, onMended }: ChecksProps) {
  const shared = { session, onMended };
  return (
    <div className="body-checks">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
      <section className="body-review" aria-label="Checks" aria-live="polite" tabIndex={0}>
        {fault && (
          <p className={fault.parts.length > 0 ? 'faulty' : undefined}>
            <Icon name="warning" />
            {fault.message}
          </p>
        )}
        {warnings.map(({ kind, message, action, mend }) => (
          <p key={kind}>
            <Icon name="warning" />
            <span>{message}</span>
            <MendButton {...shared} action={action} mend={mend} />
          </p>
        ))}
        {!fault && warnings.length === 0 && <p className="ready">Ready to train.</p>}
        {!kept && <p className="faulty">This browser is not storing the drawing, so a reload would lose it.</p>}
      </section>
      {warnings.length > 0 && (
        <MendButton {...shared} isPrimary action="Mend all" mend={(body) => mendAll(body, task)} />
      )}
    </div>
  );
}

/** With no room for any mend, it throws the first one's reason. */
function mendAll(drawn: Body, task: Objective): Body {
  const { body, made, left } = mended(drawn, task);
  return made.length === 0 && left.length > 0 ? left[0].mend() : body;
}

interface MendButtonProps extends Pick<ChecksProps, 'session' | 'onMended'> {
  readonly action: string;
  readonly isPrimary?: boolean;
  mend(body: Body): Body;
}

/** Pointing at it or focusing it shows the mend. A finger cannot point, so its first tap does that, and its second mends. */
function MendButton({ session, action, isPrimary, mend, onMended }: MendButtonProps) {
  const isShown = useStore(session.store, ({ offer }) => offer?.action === action);
  const press = useRef({ byFinger: false, wasShown: false });
  const show = (): void => session.offer(action, mend);
  const hide = (): void => session.withdraw(action);

  function onClick({ detail }: MouseEvent): void {
    if (detail > 0 && press.current.byFinger && !press.current.wasShown) show();
    else {
      const { offer } = session.store.getState();
      session.edit(offer?.action === action ? () => offer.body : mend);
      onMended();
    }
  }

  return (
    <button
      type="button"
      className={`button body-mend${isPrimary ? ' primary' : ''}${isShown ? ' shown' : ''}`}
      onPointerEnter={({ pointerType }) => pointerType !== 'touch' && show()}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && hide()}
      onPointerDown={({ pointerType }) => {
        press.current = { byFinger: pointerType === 'touch', wasShown: isShown };
      }}
      onFocus={show}
      onBlur={hide}
      onClick={onClick}
    >
      {action}
    </button>
  );
}
