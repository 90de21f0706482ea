/** Enemies: cross, spiky crabs. Their art faces right, with its origin between the feet. */
import { ENEMY_SIZE, ENEMY_SPEED, TILE } from '../../core/platform/constants';
import type { Enemy } from '../../core/platform/enemy';
import { line, mix, oval, type Pen, shape, sheet, TURN } from '../canvas/art';
import { sees } from '../canvas/camera';
import { DOT } from '../canvas/shapes';
import type { Shot } from '../canvas/shot';
import { COLOURS } from '../palette';

const WALK_FRAMES = 12;
/** Frames of the game for each frame of the walk. */
const WALK_PACE = 2;
const OUTLINE = mix(COLOURS.enemy, '#1c1230', 0.72);
const SHELL = 'M-12 -8 C-12 -24 12 -24 12 -8 Q12 -4 7 -4 H-7 Q-12 -4 -12 -8Z';

const WALK = sheet(WALK_FRAMES, [-19, -30, 40, 32], (pen, frame) => paintEnemy(pen, (TURN * frame) / WALK_FRAMES));

/** Where an enemy that starts as `enemy` is at any time. It agrees with the engine on whole frames. */
function patrolAt(enemy: Enemy, time: number): { x: number; direction: number } {
  const { position, direction, patrolLeft, patrolRight } = enemy;
  const length = patrolRight - patrolLeft;
  if (length === 0) return { x: position.x, direction: 0 };
  const along = position.x - patrolLeft;
  const lap = ((direction > 0 ? along : 2 * length - along) + ENEMY_SPEED * time) % (2 * length);
  return lap < length ? { x: patrolLeft + lap, direction: 1 } : { x: patrolRight - (lap - length), direction: -1 };
}

/** `enemies` are as on frame 0. They walk on after the champion's end, as the ghosts still meet them. */
export function drawEnemies({ world, camera, time }: Shot, enemies: readonly Enemy[]): void {
  for (const [index, enemy] of enemies.entries()) {
    if (enemy.patrolRight < camera.x - 2 * TILE || enemy.patrolLeft > camera.x + camera.width + TILE) continue;
    const { x: left, direction } = patrolAt(enemy, time);
    const [x, y] = [left + ENEMY_SIZE / 2, enemy.position.y + ENEMY_SIZE];
    if (!sees(camera, x, y, TILE)) continue;
    const fromTurn = direction === 0 ? Infinity : Math.min(left - enemy.patrolLeft, enemy.patrolRight - left);
    const scaleX = (direction || -1) * Math.min(1, 0.65 + fromTurn / 12);
    world.put(DOT, x, y + 1.5, { scale: 0.55, scaleX: 3.2, alpha: 0.28, tint: '#10203a' });
    world.put(WALK[(Math.floor(time / WALK_PACE) + 5 * index) % WALK_FRAMES], x, y, { scaleX });
  }
}

function paintEnemy(pen: Pen, phase: number): void {
  for (const [leg, x] of [-7, -1, 6].entries()) {
    const step = phase + 2.1 * leg;
    line(pen, OUTLINE, 2.4, `M${x} -6 L${x + 2.5 * Math.cos(step)} ${-1 + Math.min(0, 2 * Math.sin(step))}`);
  }
  pen.translate(0, 0.7 * Math.sin(2 * phase) - 0.5);
  const spikes = 'M-11 -9 L-16 -15 -9.5 -15.5 -11 -23 -4.5 -19 -1.5 -26.5 2.5 -19.5 8 -24 8.5 -15Z';
  shape(pen, '#ffe9d6', spikes, OUTLINE, 2.2);
  shape(pen, mix(COLOURS.enemy, '#4a0f30', 0.35), SHELL, OUTLINE, 2.6);
  pen.save();
  pen.clip(new Path2D(SHELL));
  oval(pen, COLOURS.enemy, 1.5, -14, 12.5, 8);
  oval(pen, mix(COLOURS.enemy, '#ffffff', 0.45), -5.5, -16, 2.4, 1.2, -0.7);
  pen.restore();
  for (const x of [0.8, 7]) {
    oval(pen, '#ffffff', x, -12.4, 2.8, 3);
    oval(pen, '#23203a', x + 0.8, -12, 1.4, 1.6);
  }
  line(pen, OUTLINE, 1.8, 'M-2.4 -16.4 L3.2 -13.8 M10 -16 L4.8 -13.8');
  line(pen, OUTLINE, 1.1, 'M0 -7.4 H7.6');
  shape(pen, '#ffffff', 'M0.6 -7.2 h2.4 l-1.2 2.4Z M4.8 -7.2 h2.4 l-1.2 2.4Z');
  const gape = 1.6 + 1.2 * Math.sin(phase);
  shape(pen, COLOURS.enemy, `M11 -7 Q11 -13 17 ${-9 - gape} L14.4 -7.4 17.4 ${-7 + gape} Q12 -2 11 -7Z`, OUTLINE, 2);
}
