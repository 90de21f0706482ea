import { Container, Sprite, Texture } from 'pixi.js';
import { type Art, cached, slab } from './art';
import { Atlas } from './atlas';

interface Style {
  readonly scale?: number;
  /** Defaults to `scale`. Negative mirrors. */
  readonly scaleX?: number;
  /** Radians, clockwise. */
  readonly rotation?: number;
  readonly alpha?: number;
  /** A `#rrggbb` colour that multiplies the art. */
  readonly tint?: string;
}

const PLAIN: Style = {};
const WHITE = '#ffffff';
const SOLID: Art = { box: [0, 0, 4, 4], paint: (pen) => slab(pen, WHITE, [-8, -8, 20, 20]) };
const tintOf = cached((colour: string) => Number.parseInt(colour.slice(1), 16));

/**
 * One layer of the picture, painted anew for each frame from back to front, between `begin` and `end`. It keeps no
 * scene, so a picture depends on nothing that was drawn before it. Sprites are reused from frame to frame.
 */
export class Painter {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private atlas = new Atlas(1);
  private used = 0;

  /** `zoom` is CSS pixels to a unit, and `left`, `top` is the point that shows in the top left corner. */
  begin(pixelRatio: number, zoom = 1, left = 0, top = 0): void {
    if (pixelRatio * zoom !== this.atlas.scale) {
      this.dropTextures();
      this.atlas.destroy();
      this.atlas = new Atlas(pixelRatio * zoom);
    }
    this.container.scale.set(zoom);
    this.container.position.set(-left * zoom, -top * zoom);
    this.used = 0;
  }

  /** Puts art with its origin at `x`, `y`. */
  put(art: Art, x: number, y: number, style: Style = PLAIN): void {
    const { scale = 1, scaleX = scale } = style;
    const sprite = this.next(art, style);
    sprite.position.set(x, y);
    sprite.scale.set(scaleX / this.atlas.scale, scale / this.atlas.scale);
  }

  /** Stretches art, whose origin is its top left corner, over a box. */
  stretch(art: Art, x: number, y: number, width: number, height: number, style: Style = PLAIN): void {
    const sprite = this.next(art, style);
    sprite.position.set(x, y);
    sprite.scale.set(width / sprite.texture.width, height / sprite.texture.height);
  }

  /** A plain box, a whole number of device pixels in size so that a thin one does not flicker as it moves. */
  box(tint: string, x: number, y: number, width: number, height: number, alpha = 1): void {
    this.stretch(SOLID, x, y, this.snap(width), this.snap(height), { tint, alpha });
  }

  /** The nearest whole number of device pixels. */
  snap(length: number): number {
    return Math.round(length * this.atlas.scale) / this.atlas.scale;
  }

  end(): void {
    for (let spare = this.used; spare < this.sprites.length; spare++) this.sprites[spare].visible = false;
    this.atlas.flush();
  }

  /** Frees art that is `alone`, and that this frame has not used. */
  release(art: Art): void {
    this.dropTextures(this.used);
    this.atlas.release(art);
  }

  destroy(): void {
    this.container.destroy({ children: true });
    this.atlas.destroy();
  }

  private next(art: Art, { rotation = 0, alpha = 1, tint = WHITE }: Style): Sprite {
    if (this.used === this.sprites.length) this.sprites.push(this.container.addChild(new Sprite()));
    const sprite = this.sprites[this.used++];
    const texture = this.atlas.textureOf(art);
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      sprite.anchor.set(texture.defaultAnchor?.x, texture.defaultAnchor?.y);
    }
    const colour = tintOf(tint);
    if (sprite.tint !== colour) sprite.tint = colour;
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    sprite.visible = true;
    return sprite;
  }

  private dropTextures(from = 0): void {
    for (const sprite of this.sprites.slice(from)) sprite.texture = Texture.EMPTY;
  }
}
