import { useId } from 'react';
import { useStore } from 'zustand';
import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import { UndoButtons } from '../editor/UndoButtons';
import { copyLink, saveLevel } from './files';
import { ZOOM } from './keys';
import type { LevelKind } from './kind';
import type { Session } from './session';
import type { Viewport } from './viewport';

interface ToolbarProps {
  readonly kind: LevelKind;
  readonly session: Session;
  readonly viewport: Viewport;
  onStartFrom(): void;
}

export function Toolbar({ kind, session, viewport, onStartFrom }: ToolbarProps) {
  const group = useId();
  const chosen = useStore(session.store, (state) => state.tool);
  const history = useStore(session.store, (state) => state.history);
  return (
    <div className="level-toolbar">
      <fieldset className="level-tools" aria-label="Tool">
        {kind.tools.map((tool) => (
          <label key={tool.key} className="button" title={`${tool.label} (${tool.key})`}>
            <input type="radio" name={group} checked={tool === chosen} onChange={() => session.choose(tool)} />
            <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
              {tool.picture.map(([colour, path]) => (
                <path key={path} fill={colour} d={path} />
              ))}
            </svg>
            {tool.label}
          </label>
        ))}
      </fieldset>
      <div className="level-commands">
        <UndoButtons history={history} onUndo={session.undo} onRedo={session.redo} />
        <IconButton icon="minus" label="Zoom out" shortcut="-" onClick={() => viewport.zoom(1 / ZOOM)} />
        <IconButton icon="plus" label="Zoom in" shortcut="+" onClick={() => viewport.zoom(ZOOM)} />
        <button type="button" className="button level-start-from" onClick={onStartFrom}>
          <Icon name="openFile" />
          Start from
        </button>
        <IconButton icon="saveFile" label="Download the level" onClick={() => saveLevel(kind, session)} />
        <IconButton icon="link" label="Copy a link to the level" onClick={() => copyLink(kind, session)} />
      </div>
    </div>
  );
}
