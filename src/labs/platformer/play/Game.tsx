import { useCallback, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import type { World } from '../../../core/platform/world';
import { decimal } from '../../../core/words';
import { mountHost } from '../../../render/canvas/mount';
import { sinceEnd } from '../../../render/figures/track';
import { FRAMES_PER_SECOND, type Playhead } from '../../../store/playhead';
import type { PlatformerScene } from '../model/types';
import { endingWords } from '../stage/signs';
import { listenToKeys } from './keys';
import { Match } from './match';
import { Pad } from './Pad';
import { type Outcome, outcomeOf, verdictOf } from './verdict';
import { matchView } from './view';
import './Game.css';

interface GameProps {
  readonly scene: PlatformerScene;
  /** Only for its drawn frames. */
  readonly playhead: Playhead;
  onLeave(): void;
}

/** The level of `scene`, played by a person against its champion. */
export function Game({ scene, playhead, onLeave }: GameProps) {
  const screen = useRef<HTMLDivElement>(null);
  const [match] = useState(() => new Match(scene.level));
  const [phase, setPhase] = useState<'loading' | 'ready' | 'running' | 'over'>('loading');
  const [failure, setFailure] = useState<string | null>(null);

  const retry = useCallback(() => {
    match.restart();
    screen.current?.focus();
  }, [match]);

  useEffect(() => listenToKeys(match, retry), [match, retry]);

  useEffect(() => {
    if (!screen.current) return;
    return mountHost(
      screen.current,
      (host, fit) => {
        const draw = matchView(host, scene, match);
        /** When the last frame of the match was drawn. The wait before the first press is no part of it. */
        let last: number | null = null;
        return playhead.onDraw(() => {
          const now = Number(document.timeline.currentTime);
          match.elapse(now - (last ?? now));
          last = match.started ? now : null;
          fit();
          draw();
          setPhase(sinceEnd(match, match.time) >= 0 ? 'over' : match.started ? 'running' : 'ready');
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [playhead, scene, match]);

  const { world } = scene.level;
  return (
    <div className="play">
      <div className="play-stage">
        {/* First in the dialog, so that it takes the focus and Space jumps. */}
        <div ref={screen} className="play-screen" role="img" aria-label="The level that you play" tabIndex={-1} />
        <div className="play-news" aria-live="polite">
          {failure && <p>The level cannot be drawn: {failure}</p>}
          {phase === 'ready' && (
            <p>
              <b>Move to start.</b> The champion of generation {scene.generation} sets off when you do.
            </p>
          )}
          {phase === 'over' && match.ending && (
            <Result
              world={world}
              you={outcomeOf(world, match, match.ending)}
              champion={outcomeOf(world, scene, scene.ending)}
            />
          )}
        </div>
      </div>
      <div className="play-controls">
        <Pad match={match} />
        <p className="play-keys">
          <kbd>←</kbd> <kbd>→</kbd> run, <kbd>Space</kbd> jumps, <kbd>R</kbd> tries again, <kbd>Esc</kbd> leaves
        </p>
      </div>
      <div className="play-buttons">
        <button type="button" className={phase === 'over' ? 'button primary' : 'button'} onClick={retry}>
          Try again
        </button>
        <button type="button" className="button" onClick={onLeave}>
          Leave
        </button>
      </div>
    </div>
  );
}

function Result({
  world,
  you,
  champion,
}: {
  readonly world: World;
  readonly you: Outcome;
  readonly champion: Outcome;
}) {
  return (
    <div>
      <h3>{verdictOf(you, champion)}</h3>
      <table>
        <tbody>
          {Object.entries({ You: you, Champion: champion }).map(([name, { ending, tiles, seconds }]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{endingWords(ending, Math.round(seconds * FRAMES_PER_SECOND), world)}</td>
              <td>{decimal(tiles, 1)} tiles</td>
              <td>{decimal(seconds, 2)} s</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
