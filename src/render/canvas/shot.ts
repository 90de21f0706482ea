import type { Terrain } from '../scenery/terrain';
import type { Theme } from '../theme';
import type { Camera } from './camera';
import type { Host, Size } from './host';
import type { Painter } from './painter';
import { isThumbnail } from './size';

/** One picture in the making: all that a drawing function needs. */
export interface Picture {
  readonly world: Painter;
  readonly overlay: Painter;
  readonly size: Size;
  readonly camera: Camera;
  readonly theme: Theme;
  /** In frames, with a fraction. */
  readonly time: number;
}

/** A picture of a platform world. */
export interface Shot extends Picture {
  readonly terrain: Terrain;
}

/** Starts both of the host's layers afresh. `host.render()` ends the picture. */
export function beginPicture(host: Host, camera: Camera, theme: Theme, time: number): Picture {
  const { world, overlay, size } = host;
  world.begin(size.pixelRatio, camera.zoom, camera.x, camera.y);
  overlay.begin(size.pixelRatio);
  overlay.container.visible = !isThumbnail(size);
  return { world, overlay, size, camera, theme, time };
}

export function beginShot(host: Host, camera: Camera, terrain: Terrain, theme: Theme, time: number): Shot {
  return { ...beginPicture(host, camera, theme, time), terrain };
}
