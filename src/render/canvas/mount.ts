import { magnificationOf } from '../magnification';
import { Host, type Size } from './host';

const MAX_PIXEL_RATIO = 3;

/**
 * Fills `parent`, which must be positioned, with a canvas that follows its size. `start` is called once the canvas is
 * ready, and returns its own clean-up. Returns the way to unmount, which is safe at any time, even before `start`.
 */
export function mountHost(
  parent: HTMLElement,
  start: (host: Host, fit: () => void) => () => void,
  onFailure: (error: unknown) => void,
): () => void {
  let mounted = true;
  let stop = (): void => {};
  const measure = () => ({ width: parent.clientWidth, height: parent.clientHeight, times: magnificationOf(parent) });
  let box = measure();
  const size = (): Size => ({
    width: Math.max(box.width / box.times, 1),
    height: Math.max(box.height / box.times, 1),
    pixelRatio: Math.min(window.devicePixelRatio * box.times, MAX_PIXEL_RATIO),
  });
  // Resizing clears a canvas, so the observer only takes note, and the view calls `fit` just before it draws.
  const observer = new ResizeObserver(() => {
    box = measure();
  });
  observer.observe(parent);

  Host.create(size())
    .then((host) => {
      if (!mounted) return host.destroy();
      stop = () => host.destroy();
      Object.assign(host.canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
      parent.append(host.canvas);
      const stopView = start(host, () => host.resize(size()));
      stop = () => {
        stopView();
        host.destroy();
      };
    })
    .catch((error: unknown) => {
      if (mounted) onFailure(error);
    });

  return () => {
    mounted = false;
    observer.disconnect();
    stop();
  };
}
