import { type Ending, Engine, type GameState } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { Actions } from '../../../core/platform/player';
import type { Track } from '../../../render/figures/track';
import { Playhead } from '../../../store/playhead';

export type Move = keyof Actions;

/** A person's attempt at a level. The engine steps 60 times a second, however often it is drawn. */
export class Match implements Track {
  path: number[] = [];
  started = false;
  private game: GameState;
  private readonly level: Level;
  private readonly clock = new Playhead();
  /** By the key or pointer that holds each, so that letting go of one of two does not end the move. */
  private readonly held = new Map<string, Move>();
  /** Pressed since the last step, so that a tap shorter than a frame counts. */
  private readonly tapped = new Set<Move>();

  constructor(level: Level) {
    this.level = level;
    this.game = Engine.start(level);
    this.restart();
  }

  /** In frames, with a fraction. It runs on after the end. */
  get time(): number {
    return this.clock.time;
  }

  get ending(): Ending | null {
    return this.game.over;
  }

  /** The furthest x reached. */
  get furthest(): number {
    return this.game.player.maxX;
  }

  /** With a move still held, the next attempt is under way at once. */
  restart(): void {
    this.path = [];
    this.started = this.held.size > 0;
    this.tapped.clear();
    this.clock.load(this.level.world.maxFrames);
    this.enter(Engine.start(this.level));
  }

  /** The first press starts the clock. */
  press(holder: string, move: Move): void {
    if (this.held.get(holder) === move) return;
    this.held.set(holder, move);
    this.tapped.add(move);
    this.started = true;
  }

  release(holder: string): void {
    this.held.delete(holder);
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** The engine stays up to a frame ahead of `time`, so that the picture can be drawn between two frames. */
  elapse(milliseconds: number): void {
    if (!this.started) return;
    this.clock.elapse(milliseconds, 1);
    while (this.game.frame < this.time && !this.game.over) {
      const moves = new Set([...this.held.values(), ...this.tapped]);
      this.tapped.clear();
      const actions = { moveLeft: moves.has('moveLeft'), moveRight: moves.has('moveRight'), jump: moves.has('jump') };
      this.enter(Engine.step(this.game, actions));
    }
  }

  private enter(game: GameState): void {
    this.game = game;
    this.path.push(game.player.position.x, game.player.position.y);
  }
}
