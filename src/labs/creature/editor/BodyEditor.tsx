import { useEffect, useId, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf, quote } from '../../../core/input-error';
import { onlyFile } from '../../../ui/controls/drop';
import { DraftOffer } from '../../../ui/editor/DraftOffer';
import { EditorDialog } from '../../../ui/editor/EditorDialog';
import { type Body, boneLengths, sameDrawing } from '../model/body/body';
import { BODY_LIMITS, checkBody, checkDrawing } from '../model/body/check';
import { reviewOf } from '../model/body/review';
import type { CreatureSettings, Objective } from '../model/settings';
import { worldOf } from '../model/trial';
import { Board } from './Board';
import { Checks } from './Checks';
import { draftStore, forgetDraft, keepDraft, newDraft, type StoredDraft, startOf } from './drafts';
import { Hint } from './Hint';
import { openBodyFile } from './open-file';
import type { Rehearsing } from './Rehearsal';
import { createSession } from './session';
import { Toolbar } from './Toolbar';
import { TOOLS, type ToolName } from './tools';
import './BodyEditor.css';

interface BodyEditorProps {
  /** The code of the body to begin with, or null for an empty board. */
  readonly origin: string | null;
  /** A drawing of that origin to go on with. */
  readonly draft?: StoredDraft;
  readonly settings: CreatureSettings;
  /** May throw an `InputError`, and the editor then stays open. */
  onApply(body: Body, task: Objective, keepBrain: boolean): void;
  onClose(): void;
}

export function BodyEditor({ origin: asked, draft, settings, onApply, onClose }: BodyEditorProps) {
  const withTask = (stored: StoredDraft) => ({ ...stored, task: stored.task ?? settings.task });
  const [session] = useState(() =>
    draft ? createSession(withTask(draft), startOf(asked)) : createSession(newDraft(asked, settings.task)),
  );
  const [earlier] = useState(() => !draft && draftStore.getState().drafts.find((each) => each.origin === asked));
  const { id, origin, body, task } = useStore(session.store, ({ history }) => history.present);
  const kept = useStore(draftStore, (state) => state.kept);
  const [rehearsing, setRehearsing] = useState<Rehearsing | null>(null);
  const review = useMemo(() => reviewOf(body, task), [body, task]);
  const board = useRef<HTMLDivElement>(null);
  const help = useId();
  // Ids mean nothing between bodies that are not kin, so only an edit of the body in training can inherit its brain.
  const inherits = origin === settings.body;
  const canRehearse = body.bones.length > 0 && Math.min(...boneLengths(body)) > BODY_LIMITS.shortestBone / 2;

  useEffect(() => board.current?.focus(), []);
  useEffect(
    () =>
      session.store.subscribe(({ history, tool, held, offer }, before) => {
        const edited = history !== before.history;
        if (edited) keepDraft(history.present);
        if (edited || held || offer || tool !== before.tool) setRehearsing(null);
      }),
    [session],
  );

  /** What cannot be trained yet opens too, so that it can be mended here. */
  async function open(files: readonly File[]): Promise<void> {
    const file = onlyFile(files);
    const read = await openBodyFile(file, checkDrawing);
    const note = [`${quote(file.name)} is open.`, ...read.notes].join(' ');
    session.open({ ...newDraft(null, read.task ?? task), body: read.body }, note);
  }

  function rehearse(kind: Rehearsing['kind']): void {
    session.cancel();
    const world = worldOf({ ...settings, task: kind === 'drop' ? 'run' : task });
    setRehearsing(canRehearse && rehearsing?.kind !== kind ? { kind, world } : null);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof Element && event.target.matches('input[type=text], select')) return;
    const key = event.key.toUpperCase();
    const tool = (Object.keys(TOOLS) as ToolName[]).find((name) => TOOLS[name].key === key);
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (key === 'Y' || (key === 'Z' && event.shiftKey)) session.redo();
      else if (key === 'Z') session.undo();
      else return;
    } else if (key === 'ESCAPE' && (rehearsing || session.store.getState().held)) {
      session.cancel();
      setRehearsing(null);
    } else if (tool) session.choose(tool);
    else if (key === 'S') session.toggleSnap();
    else if (key === 'D' || key === 'T') rehearse(key === 'D' ? 'drop' : 'twitch');
    else return;
    event.preventDefault();
  }

  function apply(keepBrain: boolean, close: () => void): void {
    try {
      const start = startOf(origin);
      onApply(checkBody(sameDrawing(body, start) ? start : body), task, keepBrain);
      forgetDraft(id);
      close();
    } catch (error) {
      session.store.setState({ refusal: messageOf(error) });
    }
  }

  const { fault } = review;
  return (
    <EditorDialog
      title={asked === null ? 'Draw a body' : 'Edit the body'}
      className="body-editor"
      onKey={onKey}
      onDrop={open}
      onClose={onClose}
    >
      {(close) => (
        <>
          <Toolbar
            session={session}
            rehearsing={rehearsing?.kind ?? null}
            canRehearse={canRehearse}
            onRehearse={rehearse}
          />
          <Hint
            session={session}
            rehearsing={rehearsing}
            greeting={
              earlier && (
                <DraftOffer
                  opened={asked === null ? 'an empty board' : 'the body in training'}
                  name={earlier.body.name}
                  onResume={() => session.open(withTask(earlier))}
                />
              )
            }
          />
          <div className="body-stage">
            <Board board={board} session={session} review={review} rehearsing={rehearsing} help={help} />
            {rehearsing && (
              <button type="button" className="body-return" onClick={() => setRehearsing(null)}>
                <span className="button">Back to drawing</span>
              </button>
            )}
            <p className="body-counts">
              {(['joints', 'bones', 'muscles'] as const)
                .map((kind) => `${body[kind].length}/${BODY_LIMITS[kind]} ${kind}`)
                .join(' · ')}
            </p>
          </div>
          <p id={help} className="editor-keys">
            Arrows move the cursor, with Shift faster. Enter acts there. N goes to the next part. Tools: B, M, V, F, H,
            X.
          </p>
          <Checks session={session} review={review} task={task} kept={kept} onMended={() => board.current?.focus()} />
          <div className="body-footer">
            <input
              key={body.name}
              className="input"
              type="text"
              aria-label="Name"
              maxLength={BODY_LIMITS.name}
              defaultValue={body.name}
              onKeyDown={({ key }) => (key === 'Enter' || key === 'Escape') && board.current?.focus()}
              onBlur={({ target }) => {
                const name = target.value.trim() || body.name;
                target.value = name;
                if (name !== body.name) session.edit((now) => ({ ...now, name }));
              }}
            />
            <select
              className="input"
              aria-label="Its task"
              value={task}
              onChange={({ target }) => session.setTask(target.value as Objective)}
            >
              <option value="run">Run</option>
              <option value="swim">Swim</option>
              <option value="jump">Jump</option>
            </select>
            <div className="body-apply">
              <button
                type="button"
                className={inherits ? 'button' : 'button primary'}
                title="Starts a new run"
                aria-disabled={fault !== null}
                onClick={() => apply(false, close)}
              >
                Start from noise
              </button>
              {inherits && (
                <button
                  type="button"
                  className="button primary"
                  title="From the next generation, the better half of the brains go on in this body"
                  aria-disabled={fault !== null}
                  onClick={() => apply(true, close)}
                >
                  Keep the brain
                </button>
              )}
            </div>
          </div>
        </>
      )}
    </EditorDialog>
  );
}
