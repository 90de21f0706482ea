/** The page's own colours and font, for the stage of a module's task. */

import { decimal } from '../../../core/words';
import type { Pen } from '../../../render/canvas/art';

export type Look = Readonly<Record<'well' | 'card' | 'line' | 'ink' | 'muted' | 'accent' | 'font', string>>;

export function pageLook(): Look {
  const style = getComputedStyle(document.documentElement);
  const names = ['well', 'card', 'line', 'ink', 'muted', 'accent', 'font'];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Look;
}

/** `text` in the pen's font, cut short if it is wider than `room`. */
export function fitted(pen: Pen, text: string, room: number): string {
  const { width } = pen.measureText(text);
  return width <= room ? text : `${text.slice(0, Math.max(Math.floor((text.length * room) / width) - 2, 0))}…`;
}

/** Short enough for a narrow column, at any magnitude. */
export function formatValue(value: number): string {
  const size = Math.abs(value);
  return size >= 1e6 ? value.toExponential(1).replace(/^-/, '−') : decimal(value, size >= 1000 ? 0 : 2);
}
