import { lazy, Suspense, useId, useRef, useState } from 'react';
import { messageOf, quote } from '../../../core/input-error';
import { UnknownTilesError } from '../../../core/platform/level-text';
import { Card } from '../../../ui/controls/Card';
import { download } from '../../../ui/controls/download';
import { FilePicker } from '../../../ui/controls/FilePicker';
import { headOf } from '../../../ui/controls/file-head';
import { Icon } from '../../../ui/controls/Icon';
import { useOpening } from '../../../ui/level-editor/opening';
import { isTextGrid } from '../../../ui/level-editor/sniff';
import { useFileClaim } from '../../../ui/runs/drop';
import { firstFinish, type Lesson } from '../model/lesson';
import { encodeLevel } from '../model/level-code';
import { checkLevelSize, formatLevelFile, MAX_LEVEL_BYTES, parseLevelFile } from '../model/level-file';
import { type AriaRun, levelsOf, pupilOf } from '../model/run';

interface LevelsPanelProps {
  readonly run: AriaRun;
  onPick(level: number): void;
  /** Starts a run on the level with this code, or on those that ship if it is empty. */
  onPaint(code: string): void;
  /** Sets whether the stage is paused, and returns whether it was. */
  onPause(paused: boolean): boolean;
}

const AriaEditor = lazy(async () => ({ default: (await import('../editor/AriaEditor')).AriaEditor }));

const LEVEL_KEY = /"(grid|zones)"\s*:/;

export function LevelsPanel({ run, onPick, onPaint, onPause }: LevelsPanelProps) {
  const group = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [note, setNote] = useState({ text: '', refused: false });
  // Its claim on dropped files comes before the one below.
  const [opening, edit] = useOpening();

  async function open(file: File): Promise<void> {
    if (await isTextGrid(file)) return edit(file);
    checkLevelSize(file.size, await headOf(file));
    try {
      const { level, notes } = parseLevelFile(new Uint8Array(await file.arrayBuffer()));
      onPaint(encodeLevel(level));
      setNote({ text: [`Opened ${quote(file.name)}.`, ...notes].join(' '), refused: false });
    } catch (error) {
      // The editor asks what they are.
      if (error instanceof UnknownTilesError) edit(file);
      else throw error;
    }
  }

  useFileClaim(async (file) => {
    const text = await file.slice(0, MAX_LEVEL_BYTES).text();
    if (!LEVEL_KEY.test(text) || /"lab"\s*:/.test(text)) return false;
    await open(file);
    return true;
  });

  function choose(file: File): void {
    open(file).catch((error: unknown) =>
      setNote({ text: `${quote(file.name)} cannot be opened. ${messageOf(error)}`, refused: true }),
    );
  }

  function save(): void {
    const { level } = pupilOf(run);
    download(new Blob([formatLevelFile(level)], { type: 'application/json' }), `${level.name}.level.json`);
  }

  return (
    <Card title="Levels" aside="She learns each from nothing">
      <fieldset className="aria-levels">
        <legend className="visually-hidden">Level</legend>
        {levelsOf(run.settings).map(({ name }, index) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={run.settings.level === index + 1}
              onChange={() => onPick(index + 1)}
            />
            <span>
              {index + 1}. {name}
            </span>
            <small>{standing(run.lessons[index])}</small>
          </label>
        ))}
      </fieldset>
      <button type="button" className="button primary" onClick={() => edit(null)}>
        <Icon name="grid" />
        Open the level editor
      </button>
      <div className="aria-buttons">
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          <Icon name="openFile" />
          Open level
        </button>
        <button type="button" className="button" onClick={save}>
          <Icon name="saveFile" />
          Save level
        </button>
        {run.settings.painted && (
          <button type="button" className="button" onClick={() => onPaint('')}>
            Back to Aria's levels
          </button>
        )}
        <FilePicker ref={picker} label="Level file" onPick={choose} />
      </div>
      <p className={note.refused ? 'input-error' : 'aria-note'} aria-live="polite">
        {note.text}
      </p>
      <Suspense>
        {opening && (
          <AriaEditor {...opening} seed={run.seed} onStage={pupilOf(run).level} onPlay={onPaint} onPause={onPause} />
        )}
      </Suspense>
    </Card>
  );
}

function standing(lesson: Lesson): string {
  const [first, made] = [firstFinish(lesson), lesson.outcomes.length];
  if (first !== null) return `✓ in attempt ${first}`;
  return made === 0 ? '' : `${made} failed`;
}
