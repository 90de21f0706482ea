import { type KeyboardEvent, type ReactNode, Suspense, useId, useState } from 'react';
import './Tabs.css';

interface Tab {
  readonly name: string;
  readonly content: ReactNode;
  /** Unmounted when it is left, for content that would go on working out of sight. */
  readonly transient?: boolean;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
}

/** A tab is mounted when first opened, so it can be lazy, and keeps its state. Arrows, Home and End move between them. */
export function Tabs({ label, tabs }: TabsProps) {
  const id = useId();
  const [open, setOpen] = useState(0);
  const [seen, setSeen] = useState<ReadonlySet<number>>(new Set());
  if (!seen.has(open)) setSeen(new Set(seen).add(open));
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: open - 1, ArrowRight: open + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    setOpen(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <>
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ name }, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === open}
            aria-controls={index === open ? `${id}-panel-${index}` : undefined}
            tabIndex={index === open ? 0 : -1}
            onClick={() => setOpen(index)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(
        ({ name, content, transient }, index) =>
          (index === open || (seen.has(index) && !transient)) && (
            <div
              key={name}
              id={`${id}-panel-${index}`}
              className="tab-panel"
              role="tabpanel"
              aria-labelledby={`${id}-${index}`}
              hidden={index !== open}
            >
              <Suspense>{content}</Suspense>
            </div>
          ),
      )}
    </>
  );
}
