/** The definition of the platform rules. Every replay runs on it, and the evaluation kernel must give its bits. */
import { overlaps } from '../vec2';
import { PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from './constants';
import { type Enemy, moveEnemy, touches } from './enemy';
import type { Level } from './level';
import { type Actions, movePlayer, type Player, spawnPlayer } from './player';
import type { World } from './world';

/** The kernel and the typed arrays of a population give an ending as its index here. */
export const ENDINGS = ['hole', 'enemy', 'timeout', 'goal'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface GameState {
  readonly world: World;
  readonly player: Player;
  readonly enemies: readonly Enemy[];
  readonly frame: number;
  /** How the episode ended, or null while it goes on. */
  readonly over: Ending | null;
}

function start(level: Level): GameState {
  const { world, enemies } = level;
  return { world, player: spawnPlayer(world, level.start), enemies, frame: 0, over: null };
}

// New states are written out field by field: spreading the old one is several times slower.
function step(state: GameState, actions: Actions): GameState {
  if (state.over) return state;
  const { world } = state;
  const moved = movePlayer(world, state.player, actions);
  const enemies = state.enemies.map(moveEnemy);
  const frame = state.frame + 1;
  const over = endingOf(world, moved, enemies, frame);
  const player = over === 'hole' || over === 'enemy' ? { ...moved, alive: false } : moved;
  return { world, player, enemies, frame, over };
}

function endingOf(world: World, player: Player, enemies: readonly Enemy[], frame: number): Ending | null {
  if (enemies.some((enemy) => touches(enemy, player))) return 'enemy';
  if (player.position.y >= world.height * TILE) return 'hole';
  if (overlaps(player.position, PLAYER_WIDTH, PLAYER_HEIGHT, world.goal)) return 'goal';
  return frame >= world.maxFrames ? 'timeout' : null;
}

export const Engine = { start, step };
