import type { Match, Move } from './match';

/** By place on the keyboard, so that the letters lie in the same cross on any layout. */
const MOVES: Readonly<Record<string, Move>> = {
  ArrowLeft: 'moveLeft',
  KeyA: 'moveLeft',
  ArrowRight: 'moveRight',
  KeyD: 'moveRight',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};

/** Returns the way to stop. */
export function listenToKeys(match: Match, retry: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const press = (event: KeyboardEvent): void => {
    const { code, key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof HTMLButtonElement && (key === ' ' || key === 'Enter')) return;
    const move = MOVES[code];
    if (!move && key !== 'Enter' && key.toLowerCase() !== 'r') return;
    event.preventDefault();
    // A repeat is the only news of a key that went down before the game had the focus.
    if (move) match.press(code, move);
    else if (!event.repeat) retry();
  };
  addEventListener('keydown', press, options);
  addEventListener('keyup', (event) => match.release(event.code), options);
  // A key that is let go in another window is never reported.
  addEventListener('blur', () => match.releaseAll(), options);
  return () => listening.abort();
}
