import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { TILE } from '../../core/platform/constants';
import { onlyFile } from '../controls/drop';
import { LinkField } from '../controls/LinkField';
import { DraftOffer } from '../editor/DraftOffer';
import { EditorDialog } from '../editor/EditorDialog';
import { Board } from './Board';
import { draftsOf } from './drafts';
import type { Drawing } from './drawing';
import { Fields } from './Fields';
import { openLevel } from './files';
import { pressCommand } from './keys';
import type { LevelKind, Verdict } from './kind';
import { LegendDialog } from './LegendDialog';
import { Overview } from './Overview';
import type { Opening } from './opening';
import { StartFrom } from './StartFrom';
import { createSession, type Session } from './session';
import { Toolbar } from './Toolbar';
import { createViewport } from './viewport';
import './LevelEditor.css';

interface LevelEditorProps extends Opening {
  readonly title: string;
  readonly kind: LevelKind;
  readonly session: Session;
  readonly verdict: Verdict;
  /** The level on the lab's stage. */
  onStage(): Drawing;
  /** The lab's buttons. */
  children(close: () => void): ReactNode;
}

/** A session on `first`, and its drawing as of the last whole stroke. */
export function useSession(kind: LevelKind, first: () => Drawing): [Session, Drawing] {
  const [session] = useState(() => createSession(kind, draftsOf(kind.lab), first()));
  return [session, useStore(session.store, ({ history }) => history.present.drawing)];
}

export function LevelEditor(props: LevelEditorProps) {
  const { title, kind, session, verdict, file, onFile, onStage, onClose, children } = props;
  const onDrop = (files: readonly File[]): void => onFile(onlyFile(files));
  const drawing = useStore(session.store, ({ history }) => history.present.drawing);
  const [viewport] = useState(() =>
    createViewport(() => session.present().layout, matchMedia('(pointer: coarse)').matches ? 24 : 18),
  );
  const [isChoosing, setChoosing] = useState(false);
  const question = useStore(session.store, (state) => state.question);

  useEffect(() => {
    if (!file) return;
    setChoosing(false);
    openLevel(kind, session, file);
  }, [kind, session, file]);

  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('input[type=text]')) return;
    if (pressCommand(event, session, viewport, kind.tools)) event.preventDefault();
  }

  return (
    <>
      <EditorDialog title={title} className="level-editor" onKey={onKey} onDrop={onDrop} onClose={onClose}>
        {(close) => (
          <>
            <Toolbar kind={kind} session={session} viewport={viewport} onStartFrom={() => setChoosing(true)} />
            <NoteLine session={session} />
            <Board kind={kind} session={session} viewport={viewport} findings={verdict.findings} />
            <Overview layout={drawing.layout} viewport={viewport} findings={verdict.findings} />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
            <section className="level-verdict" aria-label="Verdict" tabIndex={0}>
              <h3 className={verdict.tone} aria-live="polite">
                {verdict.headline}
              </h3>
              {verdict.findings.map(({ who, text, colour, isDotted, at, action }) => (
                <p key={who}>
                  <span className={isDotted ? 'level-way dotted' : 'level-way'} style={{ borderColor: colour }} />
                  <b>{who}</b> {text}{' '}
                  {action && (
                    <button type="button" className="level-offer" onClick={action.run}>
                      {action.label}
                    </button>
                  )}
                  {at && (
                    <button type="button" onClick={() => viewport.centre({ x: at.x / TILE, y: at.y / TILE })}>
                      Show where
                    </button>
                  )}
                </p>
              ))}
            </section>
            <div className="level-footer">
              <Fields kind={kind} session={session} drawing={drawing} />
              <div className="level-actions">{children(close)}</div>
            </div>
          </>
        )}
      </EditorDialog>
      {isChoosing && (
        <StartFrom kind={kind} session={session} onStage={onStage} onDrop={onDrop} onClose={() => setChoosing(false)} />
      )}
      {question && !isChoosing && <LegendDialog session={session} question={question} onDrop={onDrop} />}
    </>
  );
}

/** What came of the last request, or else what the tool does. */
function NoteLine({ session }: { readonly session: Session }) {
  const hint = useStore(session.store, ({ tool }) => tool.hint);
  const note = useStore(session.store, (state) => state.note);
  const isKept = useStore(session.store, (state) => state.isKept);
  const first = session.store.getInitialState();
  const isFresh = useStore(session.store, ({ history, tool }) => history === first.history && tool === first.tool);
  const { earlier } = session;
  const offer = isFresh && earlier && (
    <DraftOffer opened="the level on the stage" name={earlier.drawing.name} onResume={() => session.resume(earlier)} />
  );
  return (
    <div className="level-note">
      <div aria-live="polite">
        {note && <p className={note.isRefusal ? 'input-error' : undefined}>{note.text}</p>}
        {!isKept && (
          <p className="input-error">This browser is not storing the drawing. Download it before you close.</p>
        )}
      </div>
      {note?.link && <LinkField label="Link to the level" link={note.link} />}
      {!note && isKept && <p>{offer || hint}</p>}
    </div>
  );
}
