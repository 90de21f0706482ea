import { useId } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../../../ui/controls/Icon';
import { IconButton } from '../../../ui/controls/IconButton';
import { UndoButtons } from '../../../ui/editor/UndoButtons';
import { flipped, mirrored } from '../model/body/edits';
import type { Rehearsing } from './Rehearsal';
import type { Session } from './session';
import { TOOLS, type ToolName } from './tools';

interface ToolbarProps {
  readonly session: Session;
  readonly rehearsing: Rehearsing['kind'] | null;
  readonly canRehearse: boolean;
  onRehearse(kind: Rehearsing['kind']): void;
}

export function Toolbar({ session, rehearsing, canRehearse, onRehearse }: ToolbarProps) {
  const group = useId();
  const tool = useStore(session.store, (state) => state.tool);
  const snap = useStore(session.store, (state) => state.snap);
  const history = useStore(session.store, (state) => state.history);
  const rehearse = (kind: Rehearsing['kind'], label: string, title: string) => (
    <button
      type="button"
      className="button"
      title={title}
      aria-pressed={rehearsing === kind}
      aria-disabled={!canRehearse}
      onClick={() => onRehearse(kind)}
    >
      {label}
    </button>
  );
  return (
    <div className="body-toolbar">
      <fieldset className="body-tools" aria-label="Tool">
        {Object.entries(TOOLS).map(([name, { label, icon, key }]) => (
          <label key={name} className="button" title={`${label} (${key})`}>
            <input
              type="radio"
              name={group}
              checked={tool === name}
              onChange={() => session.choose(name as ToolName)}
            />
            <Icon name={icon} />
            {label}
          </label>
        ))}
      </fieldset>
      <div className="body-commands">
        <UndoButtons history={history} onUndo={session.undo} onRedo={session.redo} />
        <IconButton icon="mirror" label="Mirror across the dashed line" onClick={() => session.edit(mirrored)} />
        <IconButton icon="flip" label="Turn round" onClick={() => session.edit(flipped)} />
        <IconButton
          icon="grid"
          label="Snap to the grid"
          shortcut="S"
          aria-pressed={snap}
          onClick={session.toggleSnap}
        />
      </div>
      <div className="body-commands">
        {rehearse('drop', 'Drop it', 'Let it fall, with its muscles at rest (D)')}
        {rehearse('twitch', 'Twitch', 'Work every muscle in turn (T)')}
      </div>
    </div>
  );
}
