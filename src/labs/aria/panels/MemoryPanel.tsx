import { memo, useEffect, useRef } from 'react';
import { decimal, plural } from '../../../core/words';
import { Card } from '../../../ui/controls/Card';
import type { LearnerName, Memory } from '../model/learners';
import type { Action } from '../model/move';
import { type StatusCode, statusOf } from '../model/status';
import { ACTION_NAMES, sensesOf } from '../model/words';

interface MemoryPanelProps {
  readonly learner: LearnerName;
  readonly memory: Memory;
  /** The status that she is at. */
  readonly status: StatusCode | undefined;
}

export function MemoryPanel({ learner, memory: { successes, failures, values }, status }: MemoryPanelProps) {
  const list = <Entry,>(
    title: string,
    rows: Record<StatusCode, Entry>,
    say: (entry: Entry, code: StatusCode) => string,
  ) => (
    <List
      title={title}
      status={status}
      rows={Object.entries(rows).map(([code, entry]) => [Number(code), say(entry, Number(code))])}
    />
  );
  const named = (action: Action, code: StatusCode): string =>
    ACTION_NAMES[action] + (successes[code] === action && failures[code]?.includes(action) ? '*' : '');
  const hasBoth = Object.entries(successes).some(([code, action]) => failures[Number(code)]?.includes(action));
  return (
    <Card title="Memory" aside="On the level: ➜ a success, ✕ a failure" className="aria-memory">
      {learner === 'aria' && (
        <>
          {list('Success list', successes, named)}
          {list('Failed list', failures, (actions, code) => actions.map((action) => named(action, code)).join(', '))}
          {hasBoth && (
            <p className="aria-note">
              * On both lists. A status is a whole tile, so the same move can pay from one part of it, or at one moment,
              and fail from another. She reads the success list first, so she still makes it.
            </p>
          )}
        </>
      )}
      {learner === 'q' &&
        list('Values of right, left, jump', values, (row) => row.map((value) => decimal(value, 2)).join(' '))}
      {learner === 'random' && <p className="aria-note">Random moves remember nothing.</p>}
    </Card>
  );
}

interface ListProps {
  readonly title: string;
  readonly rows: readonly (readonly [StatusCode, string])[];
  readonly status: StatusCode | undefined;
}

/** It follows the row that she is at, unless a person is reading it. */
function List({ title, rows, status }: ListProps) {
  const box = useRef<HTMLElement>(null);
  const at = rows.findIndex(([code]) => code === status);
  useEffect(() => {
    const list = box.current;
    const row = list?.querySelectorAll('li')[at];
    if (list && row && !list.matches(':hover, :focus')) list.scrollTop = row.offsetTop - list.clientHeight / 2 + 12;
  }, [at]);
  return (
    <div className="aria-list">
      <h3>
        {title} <span>{plural(rows.length, 'row')}</span>
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={box} aria-label={title} tabIndex={0}>
        {rows.length === 0 && <p className="aria-note">Empty so far.</p>}
        <ul>
          {rows.map(([code, text]) => (
            <Row key={code} code={code} text={text} isCurrent={code === status} />
          ))}
        </ul>
      </section>
    </div>
  );
}

const Row = memo(({ code, text, isCurrent }: { code: StatusCode; text: string; isCurrent: boolean }) => {
  const { x, y, facesLeft } = statusOf(code);
  return (
    <li aria-current={isCurrent}>
      <span>
        {x}, {y} <small>{[facesLeft ? 'facing left' : 'facing right', ...sensesOf(code)].join(', ')}</small>
      </span>
      <b>{text}</b>
    </li>
  );
});
