/** The board, drawn with the stage's own art. */
import { ENEMY_SIZE, PLAYER_HEIGHT, TILE } from '../../core/platform/constants';
import { placeEnemy } from '../../core/platform/enemy';
import { buildLevel, type Cell, type Layout, patrolFrom } from '../../core/platform/level';
import { tileOf } from '../../core/platform/world';
import type { Vec2 } from '../../core/vec2';
import { sees } from '../../render/canvas/camera';
import type { Host } from '../../render/canvas/host';
import { DOT } from '../../render/canvas/shapes';
import { beginShot, type Shot } from '../../render/canvas/shot';
import { drawEnemies } from '../../render/figures/enemies';
import { feetAt, lastFrame, type Track } from '../../render/figures/track';
import { LARGE_BADGES, SMALL_BADGES } from '../../render/overlays/badges';
import { COLOURS } from '../../render/palette';
import { drawBackdrop } from '../../render/scenery/backdrop';
import { drawGoal } from '../../render/scenery/landmarks';
import { drawSea } from '../../render/scenery/sea';
import { drawTiles } from '../../render/scenery/tiles';
import type { Theme } from '../../render/theme';
import type { Drawing } from './drawing';
import type { Finding, LevelKind } from './kind';
import { drawRuler } from './tag';
import { SHORE, type View } from './viewport';

export interface BoardScene {
  readonly kind: LevelKind;
  readonly drawing: Drawing;
  readonly view: View;
  readonly cursor: Cell;
  readonly findings: readonly Finding[];
  readonly theme: Theme;
}

const DARK = '#10203a';
/** Pixels between the dots of a way. */
const [SOLID_GAP, DOTTED_GAP] = [2, 12];

export function drawBoard(host: Host, { kind, drawing, view, cursor, findings, theme }: BoardScene): void {
  const { layout } = drawing;
  const zoom = view.tile / TILE;
  const [width, height] = [host.size.width / zoom, host.size.height / zoom];
  const [x, y] = [view.left, view.top].map((tiles) => Math.round(tiles * view.tile) / zoom);
  const lift = Math.max((layout.height + SHORE) * TILE - height - y, 0);
  // The sea lies under the grid and not under the lowest tile, so that it hides no row that can be painted.
  const terrain = { ...layout, topRow: 0, bottomRow: layout.height - 1, sea: layout.height * TILE - 3 };
  const shot = beginShot(host, { x, y, width, height, zoom, lift }, terrain, theme, 0);

  drawBackdrop(shot);
  drawGoal(shot, buildLevel({ ...layout, enemies: [] }).world.goal);
  drawTiles(shot);
  kind.drawZones?.(shot, drawing);
  drawSea(shot);
  drawGrid(shot);
  drawRuler(shot);
  drawPatrols(shot, layout);
  for (const { track, colour, isDotted } of findings.toReversed()) {
    if (track) drawWay(shot, track, colour, isDotted ? DOTTED_GAP : SOLID_GAP);
  }
  shot.world.put(kind.hero, (layout.start.column + 0.5) * TILE, (layout.start.row + 1) * TILE);
  for (const { track, isDotted, draw } of findings) {
    if (track?.ending && !isDotted) {
      const end = middleAt(shot, track, lastFrame(track));
      shot.world.put(LARGE_BADGES[track.ending], end.x, end.y);
    }
    draw?.(shot);
  }
  outline(shot, cursor, DARK, 4 / zoom);
  outline(shot, cursor, '#ffffff', 2 / zoom);
  host.render();
}

/** Faint lines between the tiles, and a veil over what lies outside the level. */
function drawGrid({ world, camera, terrain, theme }: Shot): void {
  const [right, bottom, thin] = [terrain.width * TILE, terrain.height * TILE, 1 / camera.zoom];
  const last = Math.min(tileOf(camera.x + camera.width), terrain.width);
  for (let column = Math.max(tileOf(camera.x), 0); column <= last; column++) {
    world.box(theme.ink, column * TILE, 0, thin, bottom, column % 10 === 0 ? 0.18 : 0.07);
  }
  for (let row = 0; row < terrain.height; row++) world.box(theme.ink, camera.x, row * TILE, camera.width, thin, 0.07);
  if (camera.y < 0) world.box(DARK, 0, camera.y, right, -camera.y, 0.35);
  if (camera.x >= 0) return;
  for (const x of [camera.x, right]) world.box(DARK, x, camera.y, 1 - camera.x, camera.height, 0.35);
}

/** An enemy is shown on its own tile, which is the one to erase. One that the game leaves out wears a badge. */
function drawPatrols(shot: Shot, layout: Layout): void {
  const { world, camera } = shot;
  const near = layout.enemies.filter(({ column }) => sees(camera, column * TILE, camera.y, 9 * TILE));
  for (const cell of near) {
    const [x, y] = [(cell.column + 0.5) * TILE - ENEMY_SIZE / 2, (cell.row + 1) * TILE - ENEMY_SIZE];
    const patrol = patrolFrom(layout, cell);
    if (patrol) {
      const { patrolLeft, patrolRight, position } = patrol;
      world.box(COLOURS.enemy, patrolLeft, position.y + ENEMY_SIZE - 1, patrolRight - patrolLeft + ENEMY_SIZE, 4);
      world.box(COLOURS.enemy, x + ENEMY_SIZE / 2 - 1, y + ENEMY_SIZE, 2, position.y - y, 0.5);
    }
    drawEnemies(shot, [placeEnemy(x, y, -1, x, x)]);
    if (!patrol) world.put(SMALL_BADGES.hole, x + ENEMY_SIZE, y, { scale: 1.4 });
  }
}

function drawWay(shot: Shot, track: Track, tint: string, gap: number): void {
  const dots: Vec2[] = [];
  // An agent that is stuck goes over the same places thousands of times.
  const drawn = new Set<number>();
  let last = { x: Infinity, y: Infinity };
  for (let frame = 0; frame <= lastFrame(track); frame++) {
    if (!sees(shot.camera, track.path[2 * frame], shot.camera.y, 2 * TILE)) continue;
    for (let part = 0; part < 1; part += 0.2) {
      const at = middleAt(shot, track, frame + part);
      const place = Math.round(at.x / gap) * 8192 + Math.round(at.y / gap);
      if (Math.hypot(at.x - last.x, at.y - last.y) < gap || drawn.has(place)) continue;
      drawn.add(place);
      dots.push(at);
      last = at;
    }
  }
  const scale = gap === SOLID_GAP ? 0.55 : 0.65;
  for (const { x, y } of dots) shot.world.put(DOT, x, y, { scale: scale + 0.25, tint: DARK });
  for (const { x, y } of dots) shot.world.put(DOT, x, y, { scale, tint });
}

function middleAt({ terrain }: Shot, track: Track, frame: number): Vec2 {
  const { x, y } = feetAt(track, frame);
  return { x, y: Math.min(y - PLAYER_HEIGHT / 2, terrain.sea - 8) };
}

function outline({ world }: Shot, { column, row }: Cell, colour: string, thick: number): void {
  const [x, y, side] = [column * TILE - thick / 2, row * TILE - thick / 2, TILE + thick];
  for (const far of [0, TILE]) {
    world.box(colour, x, y + far, side, thick);
    world.box(colour, x + far, y, thick, side);
  }
}
