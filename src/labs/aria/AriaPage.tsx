import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { hashAriaRun } from '../../core/format/aria';
import { withControl } from '../../core/settings';
import { sum } from '../../core/statistics';
import { plural } from '../../core/words';
import type { PlainPersistable } from '../../persistence/plain-persistable';
import { Notice } from '../../ui/controls/Notice';
import { HashCheck } from '../../ui/readouts/HashCheck';
import { prefersReducedMotion } from '../../ui/reduced-motion';
import { ManagedRun } from '../../ui/runs/ManagedRun';
import { SettingsPanel } from '../../ui/settings/SettingsPanel';
import { LabLayout } from '../../ui/shell/LabLayout';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { keepForOffline } from '../../ui/shell/offline';
import { everyFrame } from '../../ui/transport/every-frame';
import { playedOf } from './link';
import { memoryAfter } from './model/attempt';
import { type AriaRun, lessonOf, newRun, pupilOf } from './model/run';
import { type AriaSettings, ariaRules } from './model/settings';
import { describeTrap } from './model/words';
import { AriaCaption } from './panels/AriaCaption';
import { AriaTransport } from './panels/AriaTransport';
import { ContestPanel } from './panels/ContestPanel';
import { LevelsPanel } from './panels/LevelsPanel';
import { MemoryPanel } from './panels/MemoryPanel';
import { MovePanel } from './panels/MovePanel';
import { PointsPanel } from './panels/PointsPanel';
import { persistableAria } from './persistable';
import { attemptOf } from './progress';
import { createSession, type Session } from './session';
import { AriaStage } from './stage/AriaStage';
import type { Layers } from './stage/view';
import './panels/panels.css';

/** The level has a picker of its own. */
const PANEL_TABLE = { rows: { learner: ariaRules.table.rows.learner }, presets: {}, conflict: () => null };

export default function AriaPage({ route }: LabPageProps) {
  useEffect(keepForOffline, []);
  const [session] = useState(() => createSession(prefersReducedMotion()));
  const persistable = useMemo(() => persistableAria(session), [session]);
  useEffect(() => {
    const stop = everyFrame(session.tick);
    return () => {
      stop();
      session.dispose();
    };
  }, [session]);
  return (
    <ManagedRun run={persistable} route={route}>
      <AriaLab session={session} persistable={persistable} />
    </ManagedRun>
  );
}

function AriaLab({
  session,
  persistable,
}: {
  readonly session: Session;
  readonly persistable: PlainPersistable<AriaRun>;
}) {
  const [layers, setLayers] = useState<Layers>({ memory: true, trails: true, checkpoints: false, rivals: true });
  const run = useStore(session.store, (state) => state.run);
  const take = useStore(session.store, (state) => state.take);
  const isReplay = useStore(session.store, (state) => state.isReplay);
  const pause = useCallback(
    (paused: boolean): boolean => {
      const was = session.store.getState().paused;
      session.setPaused(paused);
      return was;
    },
    [session],
  );
  if (!run || !take) return null;

  const restart = (seed: number, changes: Partial<AriaSettings>): void =>
    persistable.open(newRun(seed, { ...run.settings, ...changes }));
  return (
    <div className="aria-lab">
      <LabLayout
        caption={<AriaCaption session={session} />}
        stage={<AriaStage session={session} layers={layers} />}
        transport={
          <AriaTransport
            session={session}
            seed={run.seed}
            layers={layers}
            onLayers={setLayers}
            onRestart={(seed) => restart(seed, { level: 1 })}
          />
        }
        instruments={
          <>
            {take.trap && (
              <Notice title="Aria is trapped" message={describeTrap(take.trap)}>
                <button type="button" className="button" onClick={() => setLayers({ ...layers, checkpoints: true })}>
                  Show checkpoints
                </button>
              </Notice>
            )}
            <Thoughts session={session}>
              <ContestPanel
                seed={run.seed}
                level={pupilOf(run).level}
                attempt={attemptOf(take.run)}
                present={isReplay ? attemptOf(run) : null}
                onPick={session.goTo}
              />
            </Thoughts>
          </>
        }
        side={
          <>
            <LevelsPanel
              run={run}
              onPick={session.pickLevel}
              onPause={pause}
              onPaint={(painted) => restart(run.seed, { painted, level: 1 })}
            />
            <SettingsPanel
              table={PANEL_TABLE}
              values={run.settings}
              onChange={(key, text) => restart(run.seed, withControl(ariaRules.table, run.settings, key, text))}
            />
            <PointsPanel />
            <Hash key={[run.seed, run.settings.learner, run.settings.painted].join()} run={run} />
          </>
        }
      />
    </div>
  );
}

/** The two panels that follow every move, around one that does not. */
function Thoughts({ session, children }: { readonly session: Session; readonly children: ReactNode }) {
  const take = useStore(session.store, (state) => state.take);
  const moves = useStore(session.store, (state) => state.moves);
  if (!take) return null;
  const { learner } = take.run.settings;
  const known = (count: number) => memoryAfter(learner, lessonOf(take.run).memory, take.attempt, count);
  const move = moves === 0 ? undefined : take.attempt.moves[moves - 1];
  return (
    <>
      <MovePanel learner={learner} move={move} number={moves} memory={known(Math.max(moves - 1, 0))} />
      {children}
      <MemoryPanel learner={learner} memory={known(moves)} status={move?.status} />
    </>
  );
}

function Hash({ run }: { readonly run: AriaRun }) {
  const [shown, setShown] = useState<{ hash: string; of: string } | null>(null);
  return (
    <HashCheck
      inputs="seed and attempts"
      shown={shown}
      onShow={() => setShown({ hash: hashAriaRun(run), of: `after ${plural(sum(playedOf(run)), 'attempt')}` })}
    />
  );
}
