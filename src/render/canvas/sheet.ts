import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { Pen } from './art';
import type { Host, Size } from './host';

/** Clears the pen's canvas and all its state. Its unit is then a CSS pixel. */
export function resetPen(pen: Pen, { width, height, pixelRatio }: Size): void {
  pen.canvas.width = Math.max(Math.round(width * pixelRatio), 1);
  pen.canvas.height = Math.max(Math.round(height * pixelRatio), 1);
  pen.scale(pixelRatio, pixelRatio);
}

export function newPen(): Pen {
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser gave no 2D canvas to draw on.');
  return pen;
}

/** A Canvas 2D surface that fills a host, and ends with it. */
export class Sheet {
  private readonly host: Host;
  private readonly pen = newPen();
  private readonly source = new CanvasSource({ resource: this.pen.canvas, resolution: 1 });
  private readonly sprite = new Sprite(new Texture({ source: this.source, dynamic: true }));

  constructor(host: Host) {
    this.host = host;
    host.overlay.container.addChild(this.sprite);
    this.sprite.once('destroyed', () => this.source.destroy());
  }

  /** Paints a whole picture, and shows it. */
  show(paint: (pen: Pen, size: Size) => void): void {
    const { size } = this.host;
    resetPen(this.pen, size);
    paint(this.pen, size);
    this.source.update();
    this.sprite.scale.set(1 / size.pixelRatio);
    this.host.render();
  }
}
