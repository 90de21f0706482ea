import type { Result } from '../../../core/episode';
import type { TaskFrame } from '../../../core/library/replay';
import type { DefinedScene, DefinedTypes } from '../../../core/library/task';
import { individualName } from '../../../core/training/individual';
import type { Pen } from '../../../render/canvas/art';
import type { Host, Size } from '../../../render/canvas/host';
import { newPen, resetPen, Sheet } from '../../../render/canvas/sheet';
import { isThumbnail } from '../../../render/canvas/size';
import { COLOURS, rivalColour } from '../../../render/palette';
import type { ReplayView, Staging } from '../../transport/ReplayStage';
import type { Replays } from '../replays';
import { fitted, formatValue, type Look, pageLook } from './look';
import { drawSignals } from './signals';
import { endingOf } from './words';

interface ViewOptions {
  readonly replays: Replays;
  /** In place of the task's own picture. */
  readonly showSignals: boolean;
}

interface Racer {
  readonly label: string;
  readonly colour: string;
  readonly scene: DefinedScene;
}

/** The height of the line under each picture, in CSS pixels. It covers nothing that the task draws. */
const FOOTER = 30;

/** Draws a module's task on a host. A task draws one agent, so in a race each has a tile of its own. */
export class TaskView implements ReplayView<DefinedTypes, ViewOptions> {
  private readonly sheet: Sheet;
  /** The task's `draw` gets a canvas to itself, so that nothing it does to one reaches the rest of the stage. */
  private readonly tilePen = newPen();

  constructor(host: Host) {
    this.sheet = new Sheet(host);
  }

  draw(scene: DefinedScene, time: number, options: ViewOptions & Staging<DefinedTypes>): Result | null {
    const { replays, cast, rivals } = options;
    const step = Math.floor(time);
    const label = cast?.champion ? `Brain ${individualName(scene.champion.id)}` : `Champion (gen ${scene.generation})`;
    const racers: Racer[] = [
      ...rivals.map((rival, index) => ({ ...rival, colour: rivalColour(index) })),
      { label, colour: COLOURS.champion, scene },
    ];
    const look = pageLook();
    this.sheet.show((pen, size) => {
      const footer = isThumbnail(size) ? 0 : FOOTER;
      pen.fillStyle = look.line;
      pen.fillRect(0, 0, size.width, size.height);
      for (const [place, { x, y, ...tile }] of tilesOf(racers.length, size).entries()) {
        pen.save();
        pen.translate(x, y);
        pen.fillStyle = look.well;
        pen.fillRect(0, 0, tile.width, tile.height);
        const racer = racers[place];
        const frame = racer && replays.frameOf(racer.scene, step);
        if (frame) {
          this.drawPicture(
            pen,
            { ...tile, height: Math.max(tile.height - footer, 1) },
            look,
            racer.scene,
            frame,
            options,
          );
          const ending = frame.step === racer.scene.frames ? endingOf(replays.definition, frame) : null;
          if (footer > 0) drawFooter(pen, tile, look, racer, frame, ending);
        }
        pen.restore();
      }
    });
    const last = step >= scene.frames && replays.frameOf(scene, step);
    return last ? { ending: endingOf(replays.definition, last), score: last.score, frames: last.step } : null;
  }

  drawEmpty(): void {
    this.sheet.show((pen, { width, height }) => {
      pen.fillStyle = pageLook().well;
      pen.fillRect(0, 0, width, height);
    });
  }

  private drawPicture(
    pen: Pen,
    size: Size,
    look: Look,
    scene: DefinedScene,
    frame: TaskFrame,
    options: ViewOptions,
  ): void {
    const { replays, showSignals } = options;
    const { tilePen } = this;
    const paint = (): void => {
      resetPen(tilePen, size);
      Object.assign(tilePen, { fillStyle: look.ink, strokeStyle: look.ink, font: `14px ${look.font}` });
      frame.draw(tilePen, size.width, size.height);
      pen.drawImage(tilePen.canvas, 0, 0, size.width, size.height);
    };
    if (!showSignals && replays.draw(scene, paint)) return;
    const signals = replays.signalsOf(scene);
    if (signals) drawSignals(pen, size, look, signals, frame);
  }
}

/** A full grid of at least `count` tiles, a pixel apart. */
function tilesOf(count: number, { width, height, pixelRatio }: Size): (Size & { x: number; y: number })[] {
  const columns = count > 4 && width >= 600 ? 3 : Math.min(count, 2);
  const rows = Math.ceil(count / columns);
  const edge = (index: number, of: number, length: number): number => Math.round((index * (length + 1)) / of);
  return Array.from({ length: columns * rows }, (_, place) => {
    const [column, row] = [place % columns, Math.floor(place / columns)];
    const [x, y] = [edge(column, columns, width), edge(row, rows, height)];
    const [right, bottom] = [edge(column + 1, columns, width), edge(row + 1, rows, height)];
    return { x, y, width: right - x - 1, height: bottom - y - 1, pixelRatio };
  });
}

function drawFooter(
  pen: Pen,
  { width, height }: Size,
  look: Look,
  racer: Racer,
  frame: TaskFrame,
  ending: string | null,
): void {
  const middle = height - FOOTER / 2;
  pen.fillStyle = look.card;
  pen.fillRect(0, height - FOOTER, width, FOOTER);
  pen.fillStyle = racer.colour;
  pen.fillRect(0, height - FOOTER, (width * frame.step) / racer.scene.frames, 2);
  pen.beginPath();
  pen.arc(15, middle, 5, 0, 2 * Math.PI);
  pen.fill();

  const isRoomy = width >= 300;
  const score = `${ending && isRoomy ? `${ending} · ` : ''}${formatValue(frame.score)}${isRoomy ? ' points' : ''}`;
  pen.font = `600 13px ${look.font}`;
  pen.textBaseline = 'middle';
  pen.textAlign = 'right';
  pen.fillStyle = look.ink;
  pen.fillText(score, width - 10, middle + 1);
  const room = width - 44 - pen.measureText(score).width;
  pen.font = `13px ${look.font}`;
  pen.textAlign = 'left';
  pen.fillText(fitted(pen, racer.label, room), 27, middle + 1);
}
