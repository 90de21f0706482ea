import type { Episode, Result } from '../../../core/episode';
import type { Ending } from '../../../core/platform/engine';
import { Replay } from '../../../core/replay';
import { lastFrame, type Track } from '../../../render/figures/track';
import type { Moment } from '../model/agent/attempt';

/** An attempt replayed on the readable engine. Its track grows as far as it has been watched, so loading costs nothing. */
export class Recording implements Track {
  readonly path: number[] = [];
  ending: Ending | null = null;
  private readonly episode: Episode<Moment>;
  private readonly replay: Replay<Moment>;

  constructor(episode: Episode<Moment>) {
    this.episode = episode;
    this.replay = new Replay(episode);
  }

  /** The moment shown at `time`, and the result if it is the last. The track then reaches at least to `time`. */
  at(time: number): { moment: Moment; result: Result | null } {
    // Taking the moment first keeps the replay moving forwards, which is its fast way.
    this.record(Math.floor(time));
    const moment = this.replay.at(Math.floor(time));
    if (lastFrame(this) < time && !this.ending) this.add(this.episode.advance(moment));
    return { moment, result: this.episode.result(moment) };
  }

  private record(frame: number): void {
    while (lastFrame(this) < frame && !this.ending) this.add(this.replay.at(lastFrame(this) + 1));
  }

  private add({ game }: Moment): void {
    this.path.push(game.player.position.x, game.player.position.y);
    this.ending = game.over;
  }
}
