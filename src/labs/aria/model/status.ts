/** What a learner knows of where it is. It is coarse, so that the same status comes up again. */
import { ENEMY_SIZE, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../core/platform/constants';
import type { GameState } from '../../../core/platform/engine';
import { canStandOn, isSolid, tileOf } from '../../../core/platform/world';

const FLAGS = ['facesLeft', 'edgeLeft', 'edgeRight', 'wallLeft', 'wallRight', 'enemy'] as const;

export type Status = Readonly<Record<(typeof FLAGS)[number], boolean>> & {
  /** The tile that holds her centre. */
  readonly x: number;
  readonly y: number;
};

/** A status as one whole number, which orders statuses from left to right. */
export type StatusCode = number;

const ENEMY_SIGHT = 3 * TILE;

export function senseStatus({ world, player, enemies }: GameState, facesLeft: boolean): Status {
  const { position } = player;
  const [x, y] = [tileOf(position.x + PLAYER_WIDTH / 2), tileOf(position.y + PLAYER_HEIGHT / 2)];
  const [wallLeft, wallRight] = [isSolid(world, x - 1, y), isSolid(world, x + 1, y)];
  const enemy = enemies.some((other) => {
    const ahead = (other.position.x - position.x) * (facesLeft ? -1 : 1);
    return ahead > 0 && ahead <= ENEMY_SIGHT && tileOf(other.position.y + ENEMY_SIZE / 2) === y;
  });
  const edgeLeft = !wallLeft && !canStandOn(world, x - 1, y + 1);
  const edgeRight = !wallRight && !canStandOn(world, x + 1, y + 1);
  return { x, y, facesLeft, edgeLeft, edgeRight, wallLeft, wallRight, enemy };
}

/** An enemy ahead counts as an edge. */
export function facesEdge({ facesLeft, edgeLeft, edgeRight, enemy }: Status): boolean {
  return enemy || (facesLeft ? edgeLeft : edgeRight);
}

/** On top of the highest row, y is -1. */
export function codeOf(status: Status): StatusCode {
  return FLAGS.reduce(
    (code, flag, bit) => code | (Number(status[flag]) << bit),
    (status.x << 13) | ((status.y + 1) << 6),
  );
}

export function statusOf(code: StatusCode): Status {
  const [facesLeft, edgeLeft, edgeRight, wallLeft, wallRight, enemy] = FLAGS.map((_, bit) => ((code >> bit) & 1) === 1);
  return { x: code >> 13, y: ((code >> 6) & 127) - 1, facesLeft, edgeLeft, edgeRight, wallLeft, wallRight, enemy };
}
