/** A control that comes under the pointer or the focus gets no input that was meant for the one before it. */

const CONTROL = 'button, a, summary';
/** A second press this soon and this near, in ms and CSS pixels, repeats the first. A finger is quicker, and less exact. */
const REPEAT = { mouse: { within: 500, reach: 4 }, touch: { within: 350, reach: 16 } };

export function ignoreStrayInput(): void {
  ignoreStrayClicks();
  ignoreStrayKeys();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

/** The rest of a double click, or of a run of clicks, once its control has gone from under it. */
function ignoreStrayClicks(): void {
  let last: { control: Element; x: number; y: number; time: number } | null = null;
  let isStray = false;
  const isReplaced = (): boolean => last !== null && !last.control.contains(document.elementFromPoint(last.x, last.y));
  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void =>
    addEventListener(type, listener, true);

  // A pointer event has no count of clicks. Boards draw on it, and a finger's taps are not counted in every browser.
  on('pointerdown', (event) => {
    const isMouse = event.pointerType === 'mouse';
    const { within, reach } = isMouse ? REPEAT.mouse : REPEAT.touch;
    isStray =
      last !== null &&
      !(isMouse && controlOf(event)) &&
      event.timeStamp - last.time < within &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) <= reach &&
      isReplaced();
    if (isStray) swallow(event);
  });
  on('mousedown', (event) => {
    isStray ||= event.detail > 1 && isReplaced();
    if (isStray) swallow(event);
  });
  on('pointerup', (event) => isStray && swallow(event));
  // A press outside a dialog asks it to close.
  on('cancel', (event) => isStray && swallow(event));
  on('keydown', () => {
    isStray = false;
    last = null;
  });
  on('click', (event) => {
    if (event.detail === 0) return;
    const control = isStray ? last?.control : controlOf(event);
    last = control ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : null;
    if (isStray) swallow(event);
    isStray = false;
  });
}

/** The repeats of a held Enter or Space, once the focus has moved on. */
function ignoreStrayKeys(): void {
  let pressed: EventTarget | null = null;
  const press = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    if (!event.repeat) pressed = event.target;
    else if (event.target !== pressed) swallow(event);
  };
  addEventListener('keydown', press, true);
}
