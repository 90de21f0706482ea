import type { Episode } from './episode';

const KEYFRAME_GAP = 32;

/** Gives a episode's state at any frame, forwards or backwards, from keyframes that it keeps as it goes. */
export class Replay<State> {
  private readonly episode: Episode<State>;
  private readonly keyframes: State[];
  private frame = 0;
  private state: State;

  constructor(episode: Episode<State>) {
    this.episode = episode;
    this.state = episode.begin();
    this.keyframes = [this.state];
  }

  /** Past the end of the attempt, this is its last state. */
  at(frame: number): State {
    const keyframe = Math.min(Math.floor(frame / KEYFRAME_GAP), this.keyframes.length - 1);
    if (frame < this.frame || keyframe * KEYFRAME_GAP > this.frame) {
      this.frame = keyframe * KEYFRAME_GAP;
      this.state = this.keyframes[keyframe];
    }
    while (this.frame < frame && !this.episode.result(this.state)) {
      this.state = this.episode.advance(this.state);
      this.frame++;
      if (this.frame === this.keyframes.length * KEYFRAME_GAP) this.keyframes.push(this.state);
    }
    return this.state;
  }
}
