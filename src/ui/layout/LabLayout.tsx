import { type ReactNode, Suspense, useEffect } from 'react';
import { Notice } from '../controls/Notice';
import { lazyExport } from '../lazy-export';
import { mainKeys } from '../settings/lab-settings';
import { SettingsPanel } from '../settings/SettingsPanel';
import { useView } from '../shell/view';
import { useArrival } from './arrival';
import { CardSlot, Opening } from './CardSlot';
import { CHART, type LabCard, type LabContents, MAIN_SETTINGS, STAGE } from './cards';
import { choose, usualKeys } from './catalogue';
import { ContentsContext } from './contents-context';
import { soughtStore } from './opened';
import { Questions } from './Questions';
import { Search } from './Search';
import './LabLayout.css';

const Presenting = lazyExport(() => import('../teaching/Presenting'), 'Presenting');

interface LabLayoutProps extends LabContents {
  /** The line above the stage. */
  readonly caption: ReactNode;
  /** Fills a box that the layout sizes. */
  readonly stage: ReactNode;
  readonly transport: ReactNode;
  /** Keys that show whatever `show=` names: the stage for a replay that was asked for, or a card that the link names. */
  readonly needs?: readonly string[];
}

/**
 * The first screen is the stage, the chart and a few settings, and the questions hold the rest. Under `show=` it is
 * only what that names.
 */
export function LabLayout({ caption, stage, transport, needs = [], ...contents }: LabLayoutProps) {
  const { chart, settings, lead, questions } = contents;
  const view = useView();
  const named = view.show ?? (view.present && usualKeys(contents));
  const show = named && [...new Set([...named, ...needs])];
  const player = useArrival<HTMLElement>(STAGE);
  useEffect(() => () => soughtStore.setState({ sought: null, asked: null }), []);

  const chosen = show && choose(contents, show);
  const faults = [...view.faults, ...(chosen?.faults ?? [])];
  const shows = (key: string): boolean => show?.includes(key) ?? true;
  const keys = chosen?.settings ?? mainKeys(settings);
  const slot = (card: LabCard) => <CardSlot key={card.key} card={card} />;
  const main: LabCard = {
    key: MAIN_SETTINGS,
    title: 'Settings',
    content: <SettingsPanel settings={settings} keys={keys} />,
  };
  return (
    <ContentsContext value={contents}>
      {!show && <Search />}
      {faults.length > 0 && <Notice title="Part of this link is left out" message={faults.join(' ')} />}
      <div className={show ? 'lab chosen' : 'lab'}>
        <div className="lab-main">
          <section ref={player} className="lab-player" aria-label="Stage" tabIndex={-1}>
            {caption}
            {shows(STAGE) && (
              <div className="lab-stage">
                <div>{stage}</div>
              </div>
            )}
            {transport}
          </section>
          {shows(CHART) && slot({ ...chart, key: CHART })}
        </div>
        <div className="lab-side">
          <Suspense>{view.present && <Presenting start={view.present} />}</Suspense>
          {lead && !chosen && slot(lead)}
          {keys.length > 0 && slot(main)}
          {chosen ? (
            chosen.cards.length > 0 && (
              <div className="lab-chosen">
                <Suspense fallback={<Opening />}>{chosen.cards.map(slot)}</Suspense>
              </div>
            )
          ) : (
            <Questions questions={questions} />
          )}
        </div>
      </div>
    </ContentsContext>
  );
}
