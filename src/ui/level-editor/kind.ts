/** What a lab tells the editor. */
import type { Legend } from '../../core/platform/legend';
import type { Vec2 } from '../../core/vec2';
import type { Art } from '../../render/canvas/art';
import type { Shot } from '../../render/canvas/shot';
import type { Track } from '../../render/figures/track';
import type { Drawing } from './drawing';
import type { Tool } from './tools';

export interface ReadDrawing {
  readonly drawing: Drawing;
  /** What was guessed, simplified or left out. */
  readonly notes: readonly string[];
}

/** A lab's kind of level. Each function refuses by throwing an `InputError`. */
export interface LevelKind {
  readonly lab: string;
  readonly blank: Drawing;
  readonly most: { readonly columns: number; readonly enemies: number; readonly zones: number; readonly name: number };
  readonly tools: readonly Tool[];
  /** Stands at the start, with its origin between its feet. */
  readonly hero: Art;
  drawZones?(shot: Shot, drawing: Drawing): void;
  /** `head` is the start of the file. */
  checkFileSize(bytes: number, head: Uint8Array): void;
  /** `name` is for a level whose file gives none. */
  read(bytes: Uint8Array, name: string, legend?: Legend): ReadDrawing;
  fileOf(drawing: Drawing): { data: Blob; name: string };
  /** The settings that carry it in a link. */
  settingsOf(drawing: Drawing): Record<string, string>;
}

/** One line of the verdict on a drawing, with what shows it on the board. */
export interface Finding {
  /** Who tried it. */
  readonly who: string;
  readonly text: string;
  readonly colour: string;
  readonly track?: Track;
  readonly isDotted?: boolean;
  /** The place that it is about, in pixels of the level. */
  readonly at?: Vec2;
  draw?(shot: Shot): void;
  /** A button that ends the line. */
  readonly action?: { readonly label: string; run(): void };
}

export interface Verdict {
  readonly headline: string;
  readonly tone: 'good' | 'bad' | 'plain';
  readonly findings: readonly Finding[];
}
