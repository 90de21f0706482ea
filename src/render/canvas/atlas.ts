import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Art, Pen } from './art';

// All in device pixels.
const PAGE_SIZE = 1024;
/** Kept around each art, so that smoothing never samples its neighbour. */
const MARGIN = 2;
/** Larger art has a page to itself. */
const LARGEST_SHARED = PAGE_SIZE / 2;

interface Page {
  readonly pen: Pen;
  readonly source: CanvasSource;
  /** Art is packed in shelves: where the next goes, and where the next shelf starts. */
  x: number;
  y: number;
  bottom: number;
}

/** Bakes art on first use into a few large textures, so that a frame takes few draw calls. */
export class Atlas {
  /** Device pixels to a unit of art. */
  readonly scale: number;
  private readonly textures = new Map<Art, Texture>();
  private readonly shared: Page[] = [];
  private readonly single = new Map<Art, Page>();
  private readonly changed = new Set<Page>();

  constructor(scale: number) {
    this.scale = scale;
  }

  /** The texture's `defaultAnchor` is the art's origin. */
  textureOf(art: Art): Texture {
    const known = this.textures.get(art);
    if (known) return known;
    for (const frame of art.sheet ?? [art]) this.textures.set(frame, this.bake(frame));
    return this.textureOf(art);
  }

  /** Uploads what has been baked since the last call. */
  flush(): void {
    for (const page of this.changed) page.source.update();
    this.changed.clear();
  }

  /** Frees art that has a page to itself. No sprite may still show it. */
  release(art: Art): void {
    const page = this.single.get(art);
    if (!page) return;
    this.textures.get(art)?.destroy(true);
    this.textures.delete(art);
    this.single.delete(art);
    this.changed.delete(page);
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    for (const page of [...this.shared, ...this.single.values()]) page.source.destroy();
  }

  private bake(art: Art): Texture {
    const { scale } = this;
    // The tolerance keeps a size that is whole but for rounding from growing by a pixel.
    const [left, top] = art.box.slice(0, 2).map((edge) => Math.floor(edge * scale + 1e-6));
    const width = Math.ceil((art.box[0] + art.box[2]) * scale - 1e-6) - left;
    const height = Math.ceil((art.box[1] + art.box[3]) * scale - 1e-6) - top;
    const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];

    const page = this.pageFor(art, outerWidth, outerHeight);
    const { pen, source, x, y } = page;
    page.x += outerWidth;
    page.bottom = Math.max(page.bottom, y + outerHeight);
    this.changed.add(page);

    pen.save();
    pen.beginPath();
    pen.rect(x, y, outerWidth, outerHeight);
    pen.clip();
    pen.setTransform(scale, 0, 0, scale, x + MARGIN - left, y + MARGIN - top);
    art.paint(pen);
    pen.restore();

    const frame = new Rectangle(x + MARGIN, y + MARGIN, width, height);
    return new Texture({ source, frame, defaultAnchor: { x: -left / width, y: -top / height } });
  }

  /** A page whose `x` and `y` are at a free place of this size. */
  private pageFor(art: Art, width: number, height: number): Page {
    if (art.alone || Math.max(width, height) > LARGEST_SHARED) {
      const page = newPage(width, height);
      this.single.set(art, page);
      return page;
    }
    const last = this.shared.at(-1);
    if (last && last.x + width > PAGE_SIZE) [last.x, last.y] = [0, last.bottom];
    if (last && last.y + height <= PAGE_SIZE) return last;
    const page = newPage(PAGE_SIZE, PAGE_SIZE);
    this.shared.push(page);
    return page;
  }
}

function newPage(width: number, height: number): Page {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // In memory and not on the GPU: it is painted rarely, and reading it back from there would stall a frame.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('This browser gave no 2D canvas to draw the art on.');
  return { pen, source: new CanvasSource({ resource: canvas, resolution: 1 }), x: 0, y: 0, bottom: 0 };
}
