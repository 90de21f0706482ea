import { lazy, Suspense, useEffect, useMemo, useState } from 'react';
import { quote } from '../../core/input-error';
import { Notice } from '../controls/Notice';
import { useRoute } from './address';
import { CrashBoundary } from './CrashBoundary';
import { Header } from './Header';
import type { PageLab } from './lab-page';
import { ShellContext } from './shell-context';
import './Shell.css';

/** The header, and under it the lab that the address names. */
export function Shell({ labs }: { readonly labs: readonly PageLab[] }) {
  const route = useRoute();
  const lab = route.lab === '' ? labs[0] : labs.find(({ id }) => id === route.lab);
  const Page = useMemo(() => lab && lazy(lab.page), [lab]);
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const context = useMemo(() => ({ labs, slot }), [labs, slot]);

  useEffect(() => {
    document.title = lab ? `${lab.title} · Evolarium` : 'Evolarium';
  }, [lab]);

  return (
    <div className="shell">
      <Header labs={labs} current={lab} onSlot={setSlot} />
      <main>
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
            message={`The labs are: ${labs.map(({ id }) => id).join(', ')}.`}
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
