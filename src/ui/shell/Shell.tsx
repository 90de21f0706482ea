import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import { PASS_MODULE, quote } from '../../core/input-error';
import { IS_PREVIEW } from '../../persistence/preview';
import { Notice } from '../controls/Notice';
import { useRoute } from './address';
import { CrashBoundary } from './CrashBoundary';
import { Header } from './Header';
import type { PageLab } from './lab-page';
import { ShellContext } from './shell-context';
import './Shell.css';

export interface ShellProps {
  readonly labs: readonly PageLab[];
  /** Why each served module that could not be loaded is missing. */
  readonly faults?: readonly string[];
}

const Lessons = lazy(() => import('../lessons/Lessons'));

/** The header, and under it the lab that the address names, or the lessons. */
export function Shell({ labs, faults }: ShellProps) {
  const route = useRoute();
  const lab = route.lab === '' ? labs[0] : labs.find(({ id }) => id === route.lab);
  const inLessons = !lab && route.lab.split('/')[0] === 'lessons';
  const Page = useMemo(() => (inLessons ? Lessons : lab && lazy(lab.page)), [lab, inLessons]);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [searchSlot, setSearchSlot] = useState<HTMLElement | null>(null);
  const context = useMemo(() => ({ labs, lab: lab?.id, slot, searchSlot }), [labs, lab, slot, searchSlot]);

  useEffect(() => {
    if (!inLessons) document.title = lab ? `${lab.title} · Evolarium` : 'Evolarium';
  }, [lab, inLessons]);

  return (
    <div className="shell" inert={IS_PREVIEW}>
      <Header labs={labs} current={lab} inLessons={inLessons} onSlot={setSlot} onSearchSlot={setSearchSlot} />
      <main>
        {faults?.map((fault) => (
          <Notice key={fault} title="A module could not be loaded. Mend it, and reload" message={fault} />
        ))}
        {Page ? (
          <CrashBoundary key={lab?.id}>
            <Suspense fallback={<p className="shell-loading">Opening the lab…</p>}>
              <ShellContext value={context}>
                <Page route={route} />
              </ShellContext>
            </Suspense>
          </CrashBoundary>
        ) : (
          <Notice
            title={`There is no lab ${quote(route.lab)}`}
            message={`The labs are: ${labs.map(({ id }) => id).join(', ')}. For a task of your own, ${PASS_MODULE}`}
          >
            {labs.map(({ id, title }) => (
              <a key={id} className="button primary" href={`#/${id}`}>
                Open {title}
              </a>
            ))}
          </Notice>
        )}
      </main>
    </div>
  );
}
