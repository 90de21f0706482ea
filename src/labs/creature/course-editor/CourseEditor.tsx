import { useEffect, useEffectEvent, useId, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { InputError, messageOf } from '../../../core/input-error';
import { birthOf, individualName } from '../../../core/training/individual';
import type { Training } from '../../../store/training';
import { useAnswer } from '../../../ui/analysis/answer';
import { DraftOffer } from '../../../ui/editor/DraftOffer';
import { EditorDialog } from '../../../ui/editor/EditorDialog';
import { usePause } from '../../../ui/editor/pause';
import { UndoButtons } from '../../../ui/editor/UndoButtons';
import { showStage } from '../../../ui/layout/scroll';
import { useChampion } from '../../../ui/unseen/champion';
import type { Cast } from '../../../workers/analysis';
import { decodeBody } from '../model/body/code';
import { isCourseCode } from '../model/terrain/code';
import { trialsIn, waypointsOf } from '../model/terrain/courses';
import { drawnLength } from '../model/terrain/terrain';
import { placed } from '../model/trial';
import type { CreatureScene, CreatureTypes } from '../model/types';
import { GroundIcon } from '../panels/GroundIcon';
import { verdict } from '../stage/words';
import { CourseBoard } from './CourseBoard';
import { keepDraft, newDraft, storedDrafts } from './drafts';
import { StartFrom } from './StartFrom';
import { createSession } from './session';
import { codeOfStart, TOOLS, type ToolName } from './strokes';
import './CourseEditor.css';

interface CourseEditorProps {
  readonly training: Training<CreatureTypes>;
  onClose(): void;
}

const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];

export default function CourseEditor({ training, onClose }: CourseEditorProps) {
  const settings = useStore(training.store, (state) => state.settings);
  const [onStage] = useState(() => codeOnStage(training));
  const [stored] = useState(storedDrafts);
  const [session] = useState(() => createSession(stored.find(({ code }) => code === onStage) ?? newDraft(onStage)));
  const history = useStore(session.store, (state) => state.history);
  const tool = useStore(session.store, (state) => state.tool);
  const refusal = useStore(session.store, (state) => state.refusal);
  const isDrawing = useStore(session.store, ({ path }) => path.length > 0);
  const { code } = history.present;
  const [kept, setKept] = useState(true);
  const body = useMemo(() => placed(decodeBody(settings.body), { ...settings, terrain: onStage }), [settings, onStage]);
  const board = useRef<HTMLDivElement>(null);
  const [help, tools] = [useId(), useId()];
  const play = usePause(training);

  const champion = useChampion(training);
  const cast = useMemo(
    (): Cast<CreatureTypes> | null =>
      champion && {
        generation: birthOf(champion.agent.id).generation,
        champion: champion.agent,
        settings: { ...champion.settings, task: settings.task, terrain: code },
      },
    [champion, code, settings.task],
  );
  const attempt = useAnswer<CreatureTypes, CreatureScene>(training);
  const tryChampion = useEffectEvent((asked: Cast<CreatureTypes>) => {
    void attempt.ask(async (analysis) => (await analysis.stage(asked)).scene);
  });
  useEffect(() => (cast ? tryChampion(cast) : undefined), [cast]);
  const recording = attempt.value?.settings.terrain === code ? attempt.value.recording : null;
  const who = champion ? `Champion ${individualName(champion.agent.id)}` : 'The champion';
  const outcome = recording && verdict(settings.task, recording);

  useEffect(() => board.current?.focus(), []);
  useEffect(
    () =>
      session.store.subscribe(({ history: { present } }, before) => {
        if (present !== before.history.present) setKept(keepDraft(present));
      }),
    [session],
  );

  function onKey(event: KeyboardEvent): void {
    if (event.target instanceof HTMLSelectElement) return;
    const key = event.key.toUpperCase();
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    const chosen = TOOL_NAMES.find((name) => TOOLS[name].key === key);
    if (isCommand && (key === 'Y' || key === 'Z')) (key === 'Y' || event.shiftKey ? session.redo : session.undo)();
    else if (key === 'ESCAPE' && isDrawing) session.cancel();
    else if (chosen && !isCommand) session.choose(chosen);
    else return;
    event.preventDefault();
  }

  const actions = {
    'Watch it': {
      title: 'Shows the champion on this course, and changes nothing in the run',
      act: () => cast && training.visit(cast, `${who} on your course.`),
    },
    'Start from noise': {
      title: 'Starts a new run on this course',
      act: () => training.restartWith({ ...settings, terrain: code, breedFrom: 'none' }),
    },
    'Train on it': {
      title: 'This population goes on, on this course',
      act() {
        training.change('terrain', code);
        training.showChanges();
      },
    },
  };

  function carryOut(act: () => unknown, close: () => void): void {
    try {
      act();
      play();
      close();
      showStage();
    } catch (error) {
      session.store.setState({ refusal: messageOf(error) });
    }
  }

  const first = session.store.getInitialState();
  const earlier = stored.at(0);
  const offer = history === first.history && tool === first.tool && earlier && earlier.code !== onStage && (
    <DraftOffer
      opened="the course on the stage"
      name={`${drawnLength(earlier.code)} m long`}
      onResume={() => session.open(earlier)}
    />
  );

  return (
    <EditorDialog title="Draw a course" className="course-editor" onKey={onKey} onDrop={refuseFiles} onClose={onClose}>
      {(close) => (
        <>
          <div className="course-bar">
            <fieldset className="course-tools" aria-label="Tool">
              {TOOL_NAMES.map((name) => (
                <label key={name} className="button" title={`${TOOLS[name].label} (${TOOLS[name].key})`}>
                  <input type="radio" name={tools} checked={tool === name} onChange={() => session.choose(name)} />
                  <GroundIcon name={ICONS[name]} />
                  {TOOLS[name].label}
                </label>
              ))}
            </fieldset>
            <div className="course-commands">
              <UndoButtons history={history} onUndo={session.undo} onRedo={session.redo} />
              <StartFrom settings={settings} onStage={onStage} onOpen={session.open} />
            </div>
          </div>
          <p className={refusal ? 'course-line input-error' : 'course-line'} aria-live="polite">
            {refusal ?? (isDrawing ? 'Now go to the other end. Escape cancels.' : offer || TOOLS[tool].hint)}
          </p>
          <CourseBoard board={board} session={session} body={body} attempt={recording} help={help} />
          <p id={help} className="editor-keys">
            Arrows move the cursor, with Shift faster. Enter begins a stroke, and ends it. Tools:{' '}
            {TOOL_NAMES.map((name) => TOOLS[name].key).join(', ')}. The shaded start stays level.
          </p>
          {!kept && <p className="input-error">This browser is not storing the drawing, so a reload would lose it.</p>}
          <div className="course-bar">
            <p className="course-line course-verdict" aria-live="polite">
              {outcome ? (
                <>
                  {who}: <b>{outcome.title}.</b> {outcome.detail}.
                </>
              ) : (
                (attempt.failure ?? `${who} is trying it…`)
              )}
            </p>
            <div className="course-actions">
              {Object.entries(actions).map(([label, { title, act }]) => {
                const isOff = label === 'Watch it' && !cast;
                return (
                  <button
                    key={label}
                    type="button"
                    className={label === 'Train on it' ? 'button primary' : 'button'}
                    title={title}
                    aria-disabled={isOff}
                    onClick={() => isOff || carryOut(act, close)}
                  >
                    {label}
                  </button>
                );
              })}
            </div>
          </div>
        </>
      )}
    </EditorDialog>
  );
}

const ICONS: Record<ToolName, string> = {
  draw: 'hills',
  ramp: 'slope',
  step: 'stairs',
  hurdle: 'hurdles',
  gap: 'gaps',
  erase: 'flat',
};

function refuseFiles(): never {
  throw new InputError('A course has no file of its own. To open a run or a body, close the editor first.');
}

function codeOnStage({ store }: Training<CreatureTypes>): string {
  const { scene, recipe, settings: next } = store.getState();
  const { settings, generation } = scene ?? { settings: next, generation: 0 };
  if (isCourseCode(settings.terrain)) return settings.terrain;
  return codeOfStart(waypointsOf(trialsIn({ seed: recipe.seed, generation, settings })[0]));
}
