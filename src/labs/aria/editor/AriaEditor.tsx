import { useEffect, useMemo, useRef } from 'react';
import { messageOf } from '../../../core/input-error';
import { showStage } from '../../../ui/layout/scroll';
import { attempt } from '../../../ui/level-editor/files';
import type { Way } from '../../../ui/level-editor/find-way';
import type { Verdict } from '../../../ui/level-editor/kind';
import { LevelEditor, useSession } from '../../../ui/level-editor/LevelEditor';
import type { Opening } from '../../../ui/level-editor/opening';
import solverUrl from '../../../ui/level-editor/solver.worker?worker&url';
import { useWorkerAnswer } from '../../../ui/level-editor/worker-answer';
import type { Forecast } from '../model/forecast';
import { type AriaLevel, playable } from '../model/level';
import { decodeLevel, encodeLevel } from '../model/level-code';
import forecastUrl from './forecast.worker?worker&url';
import { ariaLevels, levelFrom } from './kind';
import { verdictOn } from './verdict';

interface AriaEditorProps extends Opening {
  readonly seed: number;
  readonly onStage: AriaLevel;
  onPlay(code: string): void;
  /** Sets whether the stage is paused, and returns whether it was. It must stay the same function. */
  onPause(paused: boolean): boolean;
}

export function AriaEditor({ seed, onStage, onPlay, onPause, ...opening }: AriaEditorProps) {
  const [session, drawing] = useSession(ariaLevels, () => onStage);
  const { question, fault } = useMemo(() => {
    try {
      // By way of its code, so that she tries just what a run would give her.
      return { question: { seed, level: decodeLevel(encodeLevel(levelFrom(drawing))) }, fault: '' };
    } catch (error) {
      return { question: null, fault: messageOf(error) };
    }
  }, [drawing, seed]);
  const forecast = useWorkerAnswer<Forecast>(forecastUrl, question);
  const way = useWorkerAnswer<Way>(solverUrl, question && playable(question.level));
  const verdict: Verdict = question ? verdictOn(forecast, way) : { headline: fault, tone: 'bad', findings: [] };

  const resumes = useRef(false);
  useEffect(() => {
    resumes.current = !onPause(true);
    return () => void onPause(!resumes.current);
  }, [onPause]);

  return (
    <LevelEditor
      {...opening}
      title="Paint a level for Aria"
      kind={ariaLevels}
      session={session}
      verdict={verdict}
      onStage={() => onStage}
    >
      {(close) => (
        <button
          type="button"
          className="button primary"
          title="Starts a new run on this level"
          aria-disabled={!question}
          onClick={() =>
            attempt(session, 'She cannot play this level.', () => {
              onPlay(encodeLevel(levelFrom(session.present())));
              resumes.current = true;
              close();
              showStage();
            })
          }
        >
          Play it
        </button>
      )}
    </LevelEditor>
  );
}
