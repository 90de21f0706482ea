import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import { grouped } from '../../../core/words';
import { mountHost } from '../../../render/canvas/mount';
import { pageTheme } from '../../../render/theme';
import { FRAMES_PER_SECOND, type Playhead } from '../../../store/playhead';
import { Dialog } from '../../../ui/controls/Dialog';
import type { Session } from '../../../ui/level-editor/session';
import { useWorkerAnswer } from '../../../ui/level-editor/worker-answer';
import { MAX_TRIES } from '../model/levels/evolving/challenge';
import { furthestFrame } from '../model/levels/pieces';
import type { PlatformerScene } from '../model/types';
import { PlatformerView } from '../stage/view';
import { type ChallengeQuestion, describeChallenge, type Found, isNew } from './challenge';
import challengeUrl from './challenge.worker?worker&url';
import './ChallengeDialog.css';

export const CHALLENGE_TITLE = 'Evolve a level that beats the champion';

/** The replay begins this many frames before the champion gets furthest. */
const LEAD_IN = 3 * FRAMES_PER_SECOND;

interface ChallengeDialogProps {
  readonly question: ChallengeQuestion;
  readonly session: Session;
  /** Only for its drawn frames. */
  readonly playhead: Playhead;
  onClose(): void;
}

/** The level that is found takes the drawing's place, one undo away from it. */
export function ChallengeDialog({ question, session, playhead, onClose }: ChallengeDialogProps) {
  const [tries, setTries] = useState(0);
  const [plays, setPlays] = useState(0);
  const answer = useWorkerAnswer<Found | null>(challengeUrl, question, setTries);
  const found = answer && 'value' in answer ? answer.value : null;

  const take = useEffectEvent((level: Found): void => {
    const { layout, seed } = level;
    const drawing = session.present();
    if (seed === null) session.edit({ ...drawing, layout });
    else session.open({ name: `Level ${seed}`, layout, zones: [], speeds: drawing.speeds });
    session.tell({ text: 'This level was evolved. Undo brings yours back.' });
  });
  useEffect(() => {
    if (found && isNew(found)) take(found);
  }, [found]);

  return (
    <Dialog title={CHALLENGE_TITLE} immersive onClose={onClose}>
      {(close) => (
        <div className="challenge">
          <div className="challenge-stage">
            {found && <Failure scene={found.scene} playhead={playhead} plays={plays} />}
            {!answer && (
              <label>
                Levels tried: {grouped(tries)} of at most {grouped(MAX_TRIES)}
                <progress max={MAX_TRIES} value={tries} />
              </label>
            )}
          </div>
          <div className="challenge-foot">
            <p aria-live="polite">
              {!answer && 'Small edits pile up until the champion fails where the solver finds a way.'}
              {answer && 'failure' in answer && `The search stopped. ${answer.failure}`}
              {answer && 'value' in answer && (found ? describeChallenge(found) : 'No level that was tried beats it.')}
            </p>
            {found && (
              <button type="button" className="button" onClick={() => setPlays(plays + 1)}>
                Watch again
              </button>
            )}
            <button type="button" className={answer ? 'button primary' : 'button'} onClick={close}>
              {answer ? 'Back to the editor' : 'Cancel'}
            </button>
          </div>
        </div>
      )}
    </Dialog>
  );
}

interface FailureProps {
  readonly scene: PlatformerScene;
  readonly playhead: Playhead;
  /** The replay begins again when this changes. */
  readonly plays: number;
}

function Failure({ scene, playhead, plays }: FailureProps) {
  const screen = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const began = useRef({ plays: -1, at: 0 });
  const framesShown = useEffectEvent((): number => {
    const now = Number(document.timeline.currentTime);
    if (began.current.plays !== plays) began.current = { plays, at: now };
    return ((now - began.current.at) * FRAMES_PER_SECOND) / 1000;
  });
  useEffect(() => {
    if (!screen.current) return;
    const first = Math.max(furthestFrame(scene.path) - LEAD_IN, 0);
    return mountHost(
      screen.current,
      (host, fit) => {
        const view = new PlatformerView(host);
        return playhead.onDraw(() => {
          fit();
          const options = { theme: pageTheme(), showGhosts: false, showSensors: false, highlight: null, rivals: [] };
          view.draw(scene, Math.min(first + framesShown(), scene.frames + FRAMES_PER_SECOND), options);
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [scene, playhead]);
  if (failure) return <p role="alert">The level cannot be drawn: {failure}</p>;
  return <div ref={screen} className="challenge-screen" role="img" aria-label="The champion fails the level" />;
}
