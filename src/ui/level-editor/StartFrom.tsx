import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { quote } from '../../core/input-error';
import { Dialog } from '../controls/Dialog';
import { DropTarget, type TakeFiles } from '../controls/drop';
import { FilePicker } from '../controls/FilePicker';
import { IconButton } from '../controls/IconButton';
import type { Drawing } from './drawing';
import { openLevel } from './files';
import type { LevelKind } from './kind';
import type { Session } from './session';

interface StartFromProps {
  readonly kind: LevelKind;
  readonly session: Session;
  /** The level on the lab's stage. */
  onStage(): Drawing;
  readonly onDrop: TakeFiles;
  onClose(): void;
}

export function StartFrom({ kind, session, onStage, onDrop, onClose }: StartFromProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [failed, setFailed] = useState(false);
  const note = useStore(session.store, (state) => state.note);
  const others = () => session.drafts.list().filter(({ id }) => id !== session.store.getState().history.present.id);
  const [drafts, setDrafts] = useState(others);
  return (
    <Dialog title="Start from" onClose={onClose}>
      {(close) => {
        const read = async (file: Blob): Promise<void> =>
          (await openLevel(kind, session, file)) ? close() : setFailed(true);
        const choice = (label: string, act: () => void) => (
          <button
            type="button"
            className="button"
            onClick={() => {
              act();
              close();
            }}
          >
            {label}
          </button>
        );
        return (
          <div className="level-sources">
            <DropTarget onDrop={onDrop} />
            <div className="level-row">
              {choice('A blank level', () => session.open(kind.blank))}
              {choice('The level on the stage', () => session.open(onStage()))}
              <button type="button" className="button" onClick={() => picker.current?.click()}>
                A file
              </button>
              <FilePicker ref={picker} label="File to edit" onPick={read} />
            </div>
            <label>
              Or paste a text grid: - air, X ground, % platform, E enemy, M start, F goal
              <textarea
                className="input"
                wrap="off"
                spellCheck={false}
                placeholder={'------%%%-------\n-M----------E--F\nXXXXX---XXXXXXXX'}
                value={text}
                onChange={({ target }) => setText(target.value)}
              />
            </label>
            <div className="level-row">
              <button type="button" className="button" onClick={() => read(new Blob([text]))}>
                Open the text
              </button>
            </div>
            <p className="input-error" aria-live="polite">
              {failed && note?.text}
            </p>
            <h3>Earlier drawings</h3>
            {drafts.length === 0 && <p>None yet. A drawing that you have edited stays here when you start another.</p>}
            <ul>
              {drafts.map((draft) => {
                const { name, layout } = draft.drawing;
                const discard = (): void => {
                  if (confirm(`Discard the drawing ${quote(name)}?`)) session.drafts.forget(draft.id);
                  setDrafts(others());
                };
                return (
                  <li key={draft.id}>
                    {choice(`${name}, ${layout.width} × ${layout.height}`, () => session.resume(draft))}
                    <IconButton icon="bin" look="quiet" label={`Discard ${name}`} onClick={discard} />
                  </li>
                );
              })}
            </ul>
          </div>
        );
      }}
    </Dialog>
  );
}
