/** The 11 sensors, each drawn at its cause. What they sense is of the whole frame; they start from the moving figure. */
import { clamp } from '../../../core/maths';
import { ENEMY_SIZE, JUMP_HEIGHT, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../core/platform/constants';
import type { Vec2 } from '../../../core/vec2';
import { decimal } from '../../../core/words';
import type { Art } from '../../../render/canvas/art';
import { toScreen } from '../../../render/canvas/camera';
import { ARROW, DOT, RING } from '../../../render/canvas/shapes';
import type { Shot } from '../../../render/canvas/shot';
import { drawPanel, drawText, SMALL, textWidth } from '../../../render/canvas/text';
import { COLOURS } from '../../../render/palette';
import type { Moment } from '../model/agent/attempt';
import { enemyAhead, frontColumn, groundAhead, headroom, nextHole, SENSOR_NAMES } from '../model/sensors/classic';
import { ENEMY_RANGE, HEADROOM_COLUMNS, HOLE_RANGE } from '../model/sensors/ranges';

const DOWN = Math.PI / 2;
const DASH_GAP = 9;
/** The meanings' own colours are too dark for a thin line at night. */
const NIGHT_COLOURS = { hole: '#b3a0ff', enemy: '#ff8577' };

/** What one sensor is drawn with. Its weight and strength say whether the user points at it. */
interface Brush {
  /** A level or upright line. */
  line(colour: string, from: Vec2, to: Vec2, dashed?: boolean): void;
  mark(art: Art, colour: string, at: Vec2, scale?: number, rotation?: number): void;
  /** Whether to show even that it senses nothing. */
  readonly pointedAt: boolean;
}

interface Subject {
  readonly moment: Moment;
  readonly feet: Vec2;
  /** The x of the front edge. */
  readonly front: number;
  /** The enemy that is sensed, by its middle. */
  readonly enemy: (Vec2 & { readonly direction: number }) | null;
  readonly colours: { readonly ink: string; readonly hole: string; readonly enemy: string };
}

/** Draws a sensor, and returns the point to name it at. */
type Sense = (brush: Brush, subject: Subject) => Vec2;

const groundProbe =
  (tiles: number): Sense =>
  (brush, { moment: { game }, feet, colours }) => {
    const x = (frontColumn(game.player) + tiles + 0.5) * TILE;
    const row = groundAhead(game, tiles);
    const at = { x, y: row === null ? feet.y + 10 : row * TILE };
    if (brush.pointedAt) brush.line(row === null ? colours.hole : colours.ink, { x, y: feet.y - 26 }, at, true);
    if (row === null) brush.mark(RING, colours.hole, at, 0.9);
    else {
      brush.mark(DOT, colours.ink, at, 0.85);
      brush.mark(DOT, colours.ink === '#ffffff' ? '#1f2a4a' : '#ffffff', at, 0.45);
    }
    return { x, y: feet.y - 26 };
  };

const holeDistance: Sense = (brush, { moment, feet, front, colours }) => {
  const column = nextHole(moment.game);
  const y = feet.y - 7;
  const x = column === null ? front + HOLE_RANGE * TILE : Math.max(front, column * TILE);
  if (column !== null || brush.pointedAt) brush.line(colours.hole, { x: front, y }, { x, y }, column === null);
  if (column !== null) {
    brush.line(colours.hole, { x, y: y - 6 }, { x, y: y + 6 });
    brush.mark(ARROW, colours.hole, { x, y: y + 8 }, 0.8, DOWN);
  }
  return { x: (front + x) / 2, y: y - 14 };
};

const enemyDistance: Sense = (brush, { feet, front, enemy, colours }) => {
  const y = feet.y - 15;
  const x = enemy ? Math.max(front, enemy.x - ENEMY_SIZE / 2) : front + ENEMY_RANGE * TILE;
  if (enemy || brush.pointedAt) brush.line(colours.enemy, { x: front, y }, { x, y }, !enemy);
  if (enemy) brush.mark(DOT, colours.enemy, { x, y }, 0.65);
  return { x: (front + x) / 2, y: y - 8 };
};

const enemyHeight: Sense = (brush, { feet, front, enemy, colours }) => {
  if (!enemy) return overhead(feet);
  const x = Math.max(front, enemy.x - ENEMY_SIZE / 2);
  const [from, to] = [feet.y - 15, enemy.y + ENEMY_SIZE / 2 - 15];
  brush.line(colours.enemy, { x, y: from }, { x, y: to }, true);
  brush.mark(RING, colours.enemy, { x, y: to }, 0.8);
  return { x, y: Math.min(from, to) - 16 };
};

const verticalSpeed: Sense = (brush, { moment, feet, colours }) => {
  const length = 2.2 * moment.game.player.velocity.y;
  const from = { x: feet.x - 22, y: feet.y - PLAYER_HEIGHT / 2 };
  const to = { x: from.x, y: from.y + length };
  if (length !== 0) {
    brush.line(colours.ink, from, to);
    brush.mark(ARROW, colours.ink, to, 0.8, Math.sign(length) * DOWN);
  } else if (brush.pointedAt) brush.mark(DOT, colours.ink, from, 0.6);
  return overhead(feet);
};

const onGround: Sense = (brush, { moment, feet, colours }) => {
  const isOn = moment.game.player.onGround;
  const y = feet.y + 3;
  if (isOn || brush.pointedAt) brush.line(colours.ink, { x: feet.x - 12, y }, { x: feet.x + 12, y }, !isOn);
  return overhead(feet);
};

const headroomAbove: Sense = (brush, { moment: { game }, feet, colours }) => {
  const room = headroom(game);
  const isFree = room === JUMP_HEIGHT;
  const left = frontColumn(game.player) * TILE;
  const head = feet.y - PLAYER_HEIGHT;
  const y = isFree ? head - room : game.player.position.y - room + 1;
  const x = feet.x + PLAYER_WIDTH / 2 - 1;
  if (!isFree || brush.pointedAt) {
    brush.line(colours.ink, { x, y: head }, { x, y }, true);
    brush.line(colours.ink, { x: left, y }, { x: left + HEADROOM_COLUMNS * TILE, y }, isFree);
  }
  return { x: left + (HEADROOM_COLUMNS * TILE) / 2, y: y - 2 };
};

const enemyDirection: Sense = (brush, { feet, enemy, colours }) => {
  if (!enemy) return overhead(feet);
  const [y, reach] = [enemy.y - 24, 7 * enemy.direction];
  if (reach === 0) brush.mark(DOT, colours.enemy, { x: enemy.x, y }, 0.6);
  else {
    brush.line(colours.enemy, { x: enemy.x - reach, y }, { x: enemy.x + reach, y });
    brush.mark(ARROW, colours.enemy, { x: enemy.x + reach, y }, 0.8, reach < 0 ? Math.PI : 0);
  }
  return { x: enemy.x, y: y - 6 };
};

/** In the order of `SENSOR_NAMES`. */
const SENSES: readonly Sense[] = [
  ...[1, 2, 3, 4].map(groundProbe),
  holeDistance,
  enemyDistance,
  enemyHeight,
  verticalSpeed,
  onGround,
  headroomAbove,
  enemyDirection,
];

/** The sensor `highlight` is drawn boldly and named, whether or not the others are shown. */
export function drawSenses(shot: Shot, moment: Moment, feet: Vec2, showAll: boolean, highlight: number | null): void {
  const { theme, time } = shot;
  const sensed = enemyAhead(moment.game);
  const enemy = sensed && {
    x: sensed.position.x + sensed.velocity.x * (time % 1) + ENEMY_SIZE / 2,
    y: sensed.position.y + ENEMY_SIZE / 2,
    direction: sensed.direction,
  };
  const colours = senseColours(theme);
  const subject: Subject = { moment, feet, front: feet.x + PLAYER_WIDTH / 2, enemy, colours };

  if (showAll) {
    const brush = brushOf(shot, false, highlight === null ? 0.85 : 0.25);
    for (const [index, sense] of SENSES.entries()) if (index !== highlight) sense(brush, subject);
  }
  if (highlight === null || !SENSES[highlight]) return;
  const at = SENSES[highlight](brushOf(shot, true, 1), subject);
  drawReading(shot, at, SENSOR_NAMES[highlight], moment.sensors[highlight]);
}

export function senseColours(theme: Shot['theme']): Subject['colours'] {
  return theme.night ? { ...NIGHT_COLOURS, ink: '#ffffff' } : { ...COLOURS, ink: theme.ink };
}

function brushOf({ world, camera }: Shot, pointedAt: boolean, alpha: number): Brush {
  const weight = Math.max(pointedAt ? 3.2 : 1.6, 1.2 / camera.zoom);
  return {
    pointedAt,
    line(colour, from, to, dashed = false) {
      const [x, y] = [Math.min(from.x, to.x) - weight / 2, Math.min(from.y, to.y) - weight / 2];
      const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
      const length = across + down;
      if (!dashed) return world.box(colour, x, y, across + weight, down + weight, alpha);
      for (let along = 0; along < length; along += DASH_GAP) {
        const dash = Math.min(DASH_GAP / 2, length - along);
        if (across > down) world.box(colour, x + along, y, dash, weight, alpha);
        else world.box(colour, x, y + along, weight, dash, alpha);
      }
    },
    mark: (art, tint, { x, y }, scale = 1, rotation = 0) =>
      world.put(art, x, y, { tint, alpha, rotation, scale: pointedAt ? 1.6 * scale : scale }),
  };
}

export function overhead(feet: Vec2): Vec2 {
  return { x: feet.x, y: feet.y - PLAYER_HEIGHT - 14 };
}

export function drawReading({ overlay, camera, size, theme }: Shot, above: Vec2, name: string, value: number): void {
  const text = `${name}: ${decimal(value, 2)}`;
  const { x, y } = toScreen(camera, above);
  const width = textWidth(SMALL, text) + 18;
  const [left, top] = [clamp(x - width / 2, 6, size.width - width - 6), clamp(y - 28, 6, size.height - 28)];
  drawPanel(overlay, theme.ink, left, top, width, 22);
  drawText(overlay, SMALL, text, left + 9, top + 11, theme.panel);
}
