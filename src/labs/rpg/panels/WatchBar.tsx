import { randomSeed } from '../../../persistence/link';
import { Icon } from '../../../ui/controls/Icon';
import { IconButton } from '../../../ui/controls/IconButton';
import { MoreControls } from '../../../ui/transport/MoreControls';
import type { Shortcut } from '../../../ui/transport/shortcuts';
import { KEYS } from '../../../ui/transport/transport';
import '../../../ui/transport/TransportBar.css';
import { MOVES } from '../model/fight';
import { type Action, phaseOf } from '../model/game';
import { MOVE_NAMES } from '../model/narration';
import { STAT_NAMES, STATS } from '../model/stats';
import { type Session, SPEEDS } from '../session';
import { keyOf } from './Deck';

interface WatchBarProps {
  readonly session: Session;
  readonly seed: number;
  readonly watching: boolean;
  readonly speed: number;
}

const WHOLE_FIGHT = 'F';

/** The arena's transport bar: it runs the scripted player. It also binds the keys. */
export function WatchBar({ session, seed, watching, speed }: WatchBarProps) {
  const toggle = (): void => session.watch(!watching);
  const step = (): void => session.delegate('action');
  const skip = (): void => session.delegate('fight');
  const restart = (): void => session.restart(seed);
  const reseed = (): void => session.restart(randomSeed());
  const shiftSpeed = (by: number): void => session.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const own = (action: Action, does: string, repeats = false): Shortcut => ({
    key: keyOf(action),
    does,
    repeats,
    run: () => session.play(action),
  });
  // A key that is pressed just as the fight is lost must not take its summary away.
  const unlessLost = (act: () => void) => (): void => {
    const { run } = session.store.getState();
    if (run && phaseOf(run.game) !== 'lost') act();
  };
  const shortcuts: Shortcut[] = [
    ...MOVES.map((move) => own(move, MOVE_NAMES[move])),
    ...STATS.map((stat) => own(stat, `A point on ${STAT_NAMES[stat].toLowerCase()}`, true)),
    own('undo', 'Take a point back', true),
    own('next', 'Next fight'),
    { key: KEYS.pause, does: 'Start or stop the scripted player', run: unlessLost(toggle) },
    { key: KEYS.step, does: 'One scripted move', repeats: true, run: unlessLost(step) },
    { key: WHOLE_FIGHT, does: 'One scripted fight', run: unlessLost(skip) },
    { key: KEYS.slower, does: 'Slower', run: () => shiftSpeed(-1) },
    { key: KEYS.faster, does: 'Faster', run: () => shiftSpeed(1) },
    { key: KEYS.restart, does: 'Restart with the same seed', run: restart },
    { key: KEYS.newSeed, does: 'Restart with a new seed', run: reseed },
  ];
  return (
    <div className="transport">
      <div className="transport-group transport-play">
        <button
          type="button"
          className="button arena-watch"
          title={`The scripted player (${KEYS.pause})`}
          onClick={toggle}
        >
          <Icon name={watching ? 'pause' : 'play'} />
          {watching ? 'Take over' : 'Watch'}
        </button>
        <select
          className="input"
          aria-label="Speed of the scripted player"
          value={speed}
          onChange={({ target }) => session.setSpeed(Number(target.value))}
        >
          {SPEEDS.map((option) => (
            <option key={option} value={option}>
              {option}×
            </option>
          ))}
        </select>
        <button
          type="button"
          className="button transport-skip"
          title={`The scripted player fights to the end of a fight (${WHOLE_FIGHT})`}
          onClick={skip}
        >
          <Icon name="skip" />
          Skip fight
        </button>
      </div>
      <MoreControls seed={seed} shortcuts={shortcuts} onRestart={session.restart} onNewSeed={reseed}>
        <IconButton icon="stepForward" label="One scripted move" shortcut={KEYS.step} onClick={step} />
      </MoreControls>
    </div>
  );
}
