import type { Host, Size } from '../../render/canvas/host';

/** A replay that can be drawn at any time, on any host. */
export interface Film {
  /** Of the file, without its extension. */
  readonly name: string;
  /** How long it lasts, in 60ths of a second. */
  readonly frames: number;
  /** Gives the function that draws and renders the picture at a time, in frames. */
  start(host: Host): (time: number) => void;
}

export interface ClipSize {
  readonly label: string;
  /** As of a stage. In device pixels both sides are even, as H.264 needs. */
  readonly size: Size;
  /** Pictures a second. */
  readonly rate: number;
}

export const CLIP_SIZES: readonly ClipSize[] = [
  { label: 'Small', size: { width: 640, height: 360, pixelRatio: 1 }, rate: 30 },
  { label: 'HD', size: { width: 1024, height: 576, pixelRatio: 1.25 }, rate: 60 },
  { label: 'Full HD', size: { width: 960, height: 540, pixelRatio: 2 }, rate: 60 },
];

export function pixelsOf({ width, height, pixelRatio }: Size): { width: number; height: number } {
  return { width: width * pixelRatio, height: height * pixelRatio };
}
