import { lazy, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../core/input-error';
import type { Training } from '../../../store/training';
import { Card } from '../../../ui/controls/Card';
import { Icon } from '../../../ui/controls/Icon';
import { useOpening } from '../../../ui/level-editor/opening';
import { useManagedRun } from '../../../ui/runs/run-context';
import { GENERATED } from '../model/levels/extent';
import type { PlatformerTypes } from '../model/types';

const PlatformerEditor = lazy(async () => ({ default: (await import('./PlatformerEditor')).PlatformerEditor }));

const TITLE = 'Draw a level that beats the champion';

export function LevelCard({ training }: { readonly training: Training<PlatformerTypes> }) {
  const isOwn = useStore(training.store, ({ settings }) => settings.level !== GENERATED);
  const { manager } = useManagedRun();
  const [opening, open] = useOpening();
  const [refusal, setRefusal] = useState<string | null>(null);

  /** A run that began on fresh levels gets them back. */
  function leaveOwn(): void {
    try {
      training.change('level', GENERATED);
      training.change('levelsPerGeneration', String(training.store.getState().recipe.settings.levelsPerGeneration));
      training.showChanges();
      setRefusal(null);
      // One that began on this level has no past on them. The run that was left for it may have.
      if (training.store.getState().recipe.settings.level !== GENERATED) {
        void manager.offer({ usual: ['level', GENERATED] });
      }
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  return (
    <Card title={TITLE}>
      <button type="button" className="button" onClick={() => open(null)}>
        <Icon name="grid" />
        Open the level editor
      </button>
      {isOwn && (
        <button type="button" className="button" onClick={leaveOwn}>
          Back to generated levels
        </button>
      )}
      {isOwn && refusal && <p className="input-error">{refusal}</p>}
      <Suspense>{opening && <PlatformerEditor {...opening} title={TITLE} training={training} />}</Suspense>
    </Card>
  );
}
