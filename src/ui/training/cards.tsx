/** Cards that more than one lab builds in the same way. */
import type { ReactNode } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Card } from '../controls/Card';
import type { LabCard } from '../layout/cards';
import { lazyExport } from '../lazy-export';
import { useShippedRuns } from '../shell/shell-context';
import { Interlude } from '../transport/Interlude';
import '../analysis/analysis.css';

const ShippedRuns = lazyExport(() => import('../runs/ShippedRuns'), 'ShippedRuns');

/** A card around content that brings none. */
export function framed(card: Omit<LabCard, 'content'>, content: ReactNode, aside?: string): LabCard {
  return {
    ...card,
    content: (
      <Card title={card.title} aside={aside} className="analysis">
        {content}
      </Card>
    ),
  };
}

/** For a lab's lazy `FormulaPanel`. */
export function rewardCard(panel: ReactNode): LabCard {
  const card = { key: 'reward', title: 'Your own reward', sets: ['fitness'] };
  return framed(card, panel, 'Evolution gives what you ask for, not what you mean');
}

/** For a lab's lazy `FriendsRace`. */
export function raceCard<L extends LabTypes>(training: Training<L>, race: (close: () => void) => ReactNode): LabCard {
  const about = "Paste your friends' or your class's links, and their champions race side by side.";
  return framed(
    { key: 'race', title: 'Race', tools: ['Race friends'] },
    <Interlude training={training} icon="flag" label="Race friends" about={about}>
      {(_, close) => race(close)}
    </Interlude>,
  );
}

export function useShippedCard(lab: string): LabCard {
  const tools = useShippedRuns(lab).map(({ title }) => title);
  return { key: 'trained', title: 'Trained champions', tools, content: <ShippedRuns lab={lab} /> };
}
