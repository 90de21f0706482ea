import type { Camera } from './camera';
import type { Host, Size } from './host';
import type { Painter } from './painter';
import type { Terrain } from './terrain';
import type { Theme } from './theme';

/** One picture of a platform world in the making: all that a drawing function needs. */
export interface Shot {
  readonly world: Painter;
  readonly overlay: Painter;
  readonly size: Size;
  readonly camera: Camera;
  readonly terrain: Terrain;
  readonly theme: Theme;
  /** In frames, with a fraction. */
  readonly time: number;
}

/** Starts both of the host's layers afresh. `host.render()` ends the shot. */
export function beginShot(host: Host, camera: Camera, terrain: Terrain, theme: Theme, time: number): Shot {
  const { world, overlay, size } = host;
  world.begin(size.pixelRatio, camera.zoom, camera.x, camera.y);
  overlay.begin(size.pixelRatio);
  return { world, overlay, size, camera, terrain, theme, time };
}
