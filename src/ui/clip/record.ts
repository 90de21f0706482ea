/** Encodes a film picture by picture, with no clock, so that a slow machine takes longer and drops nothing. */
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { Host } from '../../render/canvas/host';
import { FRAMES_PER_SECOND } from '../../store/playhead';
import { type ClipSize, type Film, pixelsOf } from './film';

export async function recordClip(
  film: Film,
  { size, rate }: ClipSize,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<File> {
  const quality = new Quality('high');
  // H.264 comes first, as slides and chats play it.
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { ...pixelsOf(size), quality });
  if (!codec) throw new Error(whyNoEncoder());
  const format = codec === 'avc' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const host = await Host.create(size);
  try {
    const draw = film.start(host);
    const source = new CanvasSource(host.canvas, { codec, quality });
    output.addVideoTrack(source, { frameRate: rate });
    await output.start();
    const pictures = Math.ceil((film.frames * rate) / FRAMES_PER_SECOND);
    for (let picture = 0; picture < pictures; picture++) {
      signal.throwIfAborted();
      draw((picture * FRAMES_PER_SECOND) / rate);
      await source.add(picture / rate, 1 / rate);
      onProgress((picture + 1) / pictures);
      await nextTask();
    }
    await output.finalize();
    signal.throwIfAborted();
    return new File([output.target.buffer as ArrayBuffer], film.name + format.fileExtension, { type: format.mimeType });
  } finally {
    host.destroy();
    if (output.state === 'started') await output.cancel();
  }
}

function whyNoEncoder(): string {
  if (!isSecureContext) return 'Browsers encode video only on pages from https or localhost.';
  return 'This browser cannot encode video of this size. Try a smaller one, or a recent Chrome, Edge, Firefox or Safari.';
}

/** Lets the page paint and hear a click. A timer would be slowed to one a second in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
