import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { hashAriaRun } from '../../core/format/aria';
import { type SettingsTable, withControl } from '../../core/settings';
import { sum } from '../../core/statistics';
import { plural } from '../../core/words';
import type { PlainPersistable } from '../../persistence/plain-persistable';
import { Notice } from '../../ui/controls/Notice';
import type { LabCard } from '../../ui/layout/cards';
import { keepQuestion } from '../../ui/layout/common-questions';
import { LabLayout } from '../../ui/layout/LabLayout';
import { showStage } from '../../ui/layout/scroll';
import { HashCheck } from '../../ui/readouts/HashCheck';
import { prefersReducedMotion } from '../../ui/reduced-motion';
import { ManagedRun } from '../../ui/runs/ManagedRun';
import type { LabSettings } from '../../ui/settings/lab-settings';
import type { LabPageProps } from '../../ui/shell/lab-page';
import { keepForOffline } from '../../ui/shell/offline';
import { everyFrame } from '../../ui/transport/every-frame';
import { playedOf } from './link';
import { memoryAfter } from './model/attempt';
import { type AriaRun, lessonOf, levelsOf, newRun, pupilOf } from './model/run';
import { type AriaSettings, ariaRules } from './model/settings';
import { describeTrap } from './model/words';
import { AriaCaption } from './panels/AriaCaption';
import { ARIA_CONTROLS, AriaTransport } from './panels/AriaTransport';
import { ContestPanel } from './panels/ContestPanel';
import { LevelsPanel } from './panels/LevelsPanel';
import { MemoryPanel } from './panels/MemoryPanel';
import { MovePanel } from './panels/MovePanel';
import { PointsPanel } from './panels/PointsPanel';
import { persistableAria } from './persistable';
import { attemptOf } from './progress';
import { useReturn } from './returning';
import { createSession, type Session } from './session';
import { AriaStage } from './stage/AriaStage';
import type { Layers } from './stage/view';
import './panels/panels.css';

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
  const returnTo = useReturn();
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
  const settings: LabSettings = {
    table: tableOf(run.settings),
    values: { ...run.settings, level: String(run.settings.level) },
    onChange(key, text) {
      if (key === 'level') session.pickLevel(Number(text));
      else returnTo(run, withControl(ariaRules.table, run.settings, key, text));
    },
  };
  const contest = (
    <ContestPanel
      seed={run.seed}
      level={pupilOf(run).level}
      attempt={attemptOf(take.run)}
      present={isReplay ? attemptOf(run) : null}
      onPick={session.goTo}
    />
  );
  const levels: LabCard = {
    key: 'editor',
    title: 'Her levels, and the editor',
    tools: ['Open the level editor', 'Open level', 'Save level'],
    sets: ['painted'],
    resident: true,
    content: (
      <LevelsPanel
        run={run}
        onPick={(level) => {
          session.pickLevel(level);
          showStage();
        }}
        onPause={pause}
        onPaint={(painted) => (painted ? restart(run.seed, { painted, level: 1 }) : returnTo(run, { painted }))}
      />
    ),
  };
  const why: LabCard[] = [
    { key: 'move', title: 'This move', content: <Thoughts session={session} of="move" /> },
    { key: 'points', title: 'Points', content: <PointsPanel /> },
  ];
  const memory: LabCard = { key: 'memory', title: 'Memory', content: <Thoughts session={session} of="memory" /> };
  return (
    <>
      {take.trap && (
        <Notice title="Aria is trapped" message={describeTrap(take.trap)}>
          <button type="button" className="button" onClick={() => setLayers({ ...layers, checkpoints: true })}>
            Show checkpoints
          </button>
        </Notice>
      )}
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
        controls={ARIA_CONTROLS}
        chart={{ title: 'Three learners, one level', content: contest }}
        settings={settings}
        questions={[
          { key: 'why', title: 'Why this move?', cards: why },
          { key: 'learned', title: 'What has she learned?', cards: [memory] },
          { key: 'levels', title: 'Can I give her my own level?', cards: [levels] },
          keepQuestion(<Hash key={[run.seed, run.settings.learner, run.settings.painted].join()} run={run} />, pause),
        ]}
      />
    </>
  );
}

/** The page picks a level by its name. */
function tableOf(settings: AriaSettings): SettingsTable {
  const { learner, level, painted } = ariaRules.table.rows;
  const options = Object.fromEntries(levelsOf(settings).map(({ name }, index) => [index + 1, `${index + 1}. ${name}`]));
  const meaning = 'She learns each from nothing. Finishing one opens the next.';
  return {
    rows: { level: { kind: 'choice', label: level.label, meaning, default: '1', options }, learner, painted },
    presets: {},
    conflict: () => null,
  };
}

/** One of the two panels that follow every move. */
function Thoughts({ session, of }: { readonly session: Session; readonly of: 'move' | 'memory' }) {
  const take = useStore(session.store, (state) => state.take);
  const moves = useStore(session.store, (state) => state.moves);
  if (!take) return null;
  const { learner } = take.run.settings;
  const known = (count: number) => memoryAfter(learner, lessonOf(take.run).memory, take.attempt, count);
  const move = moves === 0 ? undefined : take.attempt.moves[moves - 1];
  return of === 'move' ? (
    <MovePanel learner={learner} move={move} number={moves} memory={known(Math.max(moves - 1, 0))} />
  ) : (
    <MemoryPanel learner={learner} memory={known(moves)} status={move?.status} />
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
