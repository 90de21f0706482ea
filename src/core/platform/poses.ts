/** What a search over the engine steps through. */
import type { Actions, Player } from './player';

const moves = (jump: boolean): Actions[] => [-1, 0, 1].map((way) => ({ moveLeft: way < 0, moveRight: way > 0, jump }));
export const AIR_MOVES = moves(false);
const GROUND_MOVES = [...moves(true), ...AIR_MOVES];
export const movesOf = (player: Player): readonly Actions[] => (player.onGround ? GROUND_MOVES : AIR_MOVES);

/** Numbers each distinct pose: all about a player that bears on what happens next. */
export class Poses {
  readonly players: Player[] = [];
  private readonly byX = new Map<number, Map<number, number>>();

  numberOf(player: Player): number {
    const { position, velocity, onGround } = player;
    let known = this.byX.get(position.x);
    if (!known) {
      known = new Map();
      this.byX.set(position.x, known);
    }
    // Heights and vertical speeds are whole half pixels, and a speed is within ±32 of them.
    const key = (256 * position.y + 4 * velocity.y + Number(onGround)) | 0;
    let pose = known.get(key);
    if (pose === undefined) {
      pose = this.players.push(player) - 1;
      known.set(key, pose);
    }
    return pose;
  }
}
