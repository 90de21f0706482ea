import 'pixi.js/unsafe-eval';
import { type CanvasRenderer, Container, isWebGLSupported, Ticker, WebGLRenderer } from 'pixi.js';
import { Painter } from './painter';

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio: number;
}

/** PixiJS picks a sprite's texture by a chain of branches, all of which software WebGL runs for every pixel. */
const TEXTURES_PER_BATCH = 1;

/** A canvas with two layers. It has no clock: it draws when it is told to, on the page or off it. */
export class Host {
  /** In the world's units, under a camera. */
  readonly world = new Painter();
  /** In CSS pixels, on top. */
  readonly overlay = new Painter();
  /** Goes up when the canvas has lost its picture, and must be drawn again even if nothing else has changed. */
  revision = 0;
  size: Size;
  private readonly renderer: WebGLRenderer | CanvasRenderer;
  private readonly root = new Container();

  static async create(size: Size): Promise<Host> {
    const renderer = isWebGLSupported()
      ? new WebGLRenderer()
      : new (await import('./canvas-renderer')).CanvasRenderer();
    const { width, height, pixelRatio: resolution } = size;
    await renderer.init({ width, height, resolution, skipExtensionImports: true, gcActive: false });
    // PixiJS starts this loop for its own housekeeping, which is not needed: the atlases free their textures.
    Ticker.system.stop();
    if (renderer instanceof WebGLRenderer) renderer.limits.maxBatchableTextures = TEXTURES_PER_BATCH;
    return new Host(renderer, size);
  }

  private constructor(renderer: WebGLRenderer | CanvasRenderer, size: Size) {
    this.renderer = renderer;
    this.size = size;
    this.root.addChild(this.world.container, this.overlay.container);
    this.canvas.addEventListener('webglcontextrestored', () => this.revision++);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas as HTMLCanvasElement;
  }

  resize(size: Size): void {
    const { width, height, pixelRatio } = this.size;
    if (size.width === width && size.height === height && size.pixelRatio === pixelRatio) return;
    this.size = size;
    this.renderer.resize(size.width, size.height, size.pixelRatio);
    this.revision++;
  }

  /** Ends both layers and shows them. To copy the canvas, do so before the current task ends. */
  render(): void {
    this.world.end();
    this.overlay.end();
    this.renderer.render(this.root);
  }

  destroy(): void {
    this.world.destroy();
    this.overlay.destroy();
    this.root.destroy();
    this.renderer.destroy({ removeView: true });
  }
}
