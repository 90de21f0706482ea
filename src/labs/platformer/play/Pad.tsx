import type { PointerEvent } from 'react';
import { Icon, type IconName } from '../../../ui/controls/Icon';
import type { Match, Move } from './match';

const BUTTONS: readonly { move: Move; label: string; icon: IconName }[] = [
  { move: 'moveLeft', label: 'Left', icon: 'stepBack' },
  { move: 'moveRight', label: 'Right', icon: 'stepForward' },
  { move: 'jump', label: 'Jump', icon: 'up' },
];

/** Buttons to hold, with several fingers at once. A thumb can slide from one to the next. */
export function Pad({ match }: { readonly match: Match }) {
  const release = ({ pointerId }: PointerEvent): void => match.release(String(pointerId));
  const hold = (move: Move, { buttons, pointerId, target }: PointerEvent): void => {
    if (buttons !== 1) return;
    // A touch is captured by the element where it began, which would hide the slide.
    if (target instanceof Element && target.hasPointerCapture(pointerId)) target.releasePointerCapture(pointerId);
    match.press(String(pointerId), move);
  };
  return BUTTONS.map(({ move, label, icon }) => (
    <button
      key={move}
      type="button"
      className={`button play-pad ${move}`}
      // The keyboard has keys of its own, and a click leaves the focus where Space jumps.
      tabIndex={-1}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => hold(move, event)}
      onPointerEnter={(event) => hold(move, event)}
      onPointerUp={release}
      onPointerLeave={release}
    >
      <Icon name={icon} />
      {label}
    </button>
  ));
}
