/** The way into the presenting mode, and out. */
import type { View } from '../../persistence/view';
import { CLASS } from '../layout/cards';
import { reveal } from '../layout/opened';
import { changeView, viewStore } from '../shell/view';

/** The view to go back to, unless it was a link that opened the mode. */
let before: View | null = null;
viewStore.subscribe(({ present }) => {
  if (present === null) before = null;
});

/** A browser gives the full screen only during a click or a key press. */
export function startPresenting(view: Partial<View>): void {
  const { show, note } = viewStore.getState();
  before = { show, note, present: null };
  changeView(view);
  scrollTo({ top: 0 });
  fillScreen();
}

export function stopPresenting(): void {
  if (viewStore.getState().present === null) return;
  const back = before;
  changeView(back ?? { present: null });
  if (back) reveal({ card: CLASS, tool: 'Present' });
}

export function fillScreen(): void {
  // Where it is refused, the mode fills the window.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}
