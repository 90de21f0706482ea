/** The cards that only the platformer has. */
import { lazy } from 'react';
import { useStore } from 'zustand';
import type { Training } from '../../store/training';
import type { Timeline } from '../../ui/analysis/timeline';
import type { LabCard, Question } from '../../ui/layout/cards';
import { lazyExport } from '../../ui/lazy-export';
import { framed, raceCard, rewardCard, useShippedCard } from '../../ui/training/cards';
import { Interlude } from '../../ui/transport/Interlude';
import { LevelCard } from './editor/LevelCard';
import type { PlatformerTypes } from './model/types';
import { PRESETS } from './panels/presets';

const Game = lazyExport(() => import('./play/Game'), 'Game');
const PresetsCard = lazyExport(() => import('./panels/PresetsCard'), 'PresetsCard');
const DeathsPanel = lazyExport(() => import('./panels/deaths/DeathsPanel'), 'DeathsPanel');
const PlatformerRace = lazy(() => import('./race/PlatformerRace'));
const RewardPanel = lazy(() => import('./panels/RewardPanel'));
const LevelTest = lazy(() => import('./panels/unseen/LevelTest'));
const PoolPanel = lazy(() => import('./panels/pool/PoolPanel'));

const PRESET_NAMES = Object.values(PRESETS).map(({ label }) => label);

export function challengeQuestion(training: Training<PlatformerTypes>): Question {
  const editor: LabCard = {
    key: 'editor',
    title: 'Level editor',
    tools: ['Open the level editor'],
    sets: ['level'],
    resident: true,
    content: <LevelCard training={training} />,
  };
  const game = (
    <Interlude training={training} icon="gamepad" label="Play it yourself" about="Race the champion across this level.">
      {({ scene }, close) => <Game scene={scene} playhead={training.playhead} onLeave={close} />}
    </Interlude>
  );
  return {
    key: 'beat',
    title: 'Can I beat it?',
    cards: [
      editor,
      framed({ key: 'play', title: 'Play', tools: ['Play it yourself'] }, game),
      raceCard(training, (close) => <PlatformerRace training={training} onClose={close} />),
    ],
  };
}

export function usePlatformerCards(
  training: Training<PlatformerTypes>,
  timeline: Timeline,
): Record<'change' | 'others' | 'proof', LabCard[]> {
  const hasPool = useStore(training.store, ({ rows }) => rows.at(-1)?.poolEdits !== undefined);
  return {
    change: [
      { key: 'presets', title: 'Presets', tools: PRESET_NAMES, content: <PresetsCard training={training} /> },
      rewardCard(<RewardPanel training={training} />),
    ],
    others: [
      {
        key: 'pool',
        title: 'Evolving levels',
        absent: !hasPool && 'This run breeds no levels. The setting “Evolve levels” makes it.',
        content: <PoolPanel training={training} />,
      },
      framed(
        { key: 'deaths', title: 'Deaths', tools: ['Diversity'] },
        <DeathsPanel training={training} timeline={timeline} />,
      ),
    ],
    proof: [
      {
        key: 'unseen',
        title: 'Test this run',
        aliases: 'unseen levels learn memorise',
        tools: ['Watch it on a level'],
        content: <LevelTest training={training} />,
      },
      useShippedCard(training.rules.lab),
    ],
  };
}
