/** Where the replay is. It changes on every drawn frame, so it stays out of zustand. */

export const FRAMES_PER_SECOND = 60;
/** Frames for which the stage lingers after an attempt ends, to show how. */
export const OUTRO_FRAMES = 60;
/** A longer gap between drawn frames, as after a hidden tab, counts as this much. */
const LONGEST_GAP_MS = 250;

export class Playhead {
  /** Frames since the start, with a fraction. It runs `OUTRO_FRAMES` past the attempt's last. */
  time = 0;
  /** The attempt's last frame. */
  length = 0;
  private readonly listeners = new Set<() => void>();

  /** The frame of the attempt to show. */
  get frame(): number {
    return Math.min(Math.floor(this.time), this.length);
  }

  get ended(): boolean {
    return this.time >= this.length + OUTRO_FRAMES;
  }

  load(length: number): void {
    this.length = length;
    this.time = 0;
  }

  seek(time: number): void {
    this.time = Math.max(0, Math.min(time, this.length + OUTRO_FRAMES));
  }

  /** Moves by elapsed time, so a replay takes as long on any screen. */
  elapse(milliseconds: number, speed: number): void {
    this.seek(this.time + (Math.min(milliseconds, LONGEST_GAP_MS) * FRAMES_PER_SECOND * speed) / 1000);
  }

  /** Calls `listener` for each drawn frame, paused or not. Returns the way to stop. */
  onDraw(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  draw(): void {
    for (const listener of this.listeners) listener();
  }
}
