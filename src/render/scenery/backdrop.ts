/** What lies behind the level. The further off a layer is, the less it moves with the camera. */
import { type Art, scatter } from '../canvas/art';
import { DOT, SPARK } from '../canvas/shapes';
import type { Picture, Shot } from '../canvas/shot';
import { backdropArt } from './backdrop-art';

const HORIZON_ABOVE_SEA = 74;
/** The share of the camera's rise by which the horizon sinks on the screen. */
const HORIZON_PARALLAX = 0.45;
const STARS = 44;
const CLOUD_SPACING = 210;
const GLINT_SPACING = 46;

export function drawBackdrop(shot: Shot): void {
  const { world, camera, terrain, theme } = shot;
  const horizon = world.snap(terrain.sea - HORIZON_ABOVE_SEA - camera.lift * (1 - HORIZON_PARALLAX));
  drawSkyline(shot, horizon);
  if (horizon > camera.y + camera.height) return;
  world.stretch(backdropArt(theme).lake, camera.x - 1, horizon, camera.width + 2, terrain.sea + 8 - horizon);
  drawGlints(shot, horizon);
}

/** All that is above the horizon, which is a y. */
export function drawSkyline(picture: Picture, horizon: number): void {
  const { world, camera, theme } = picture;
  const art = backdropArt(theme);
  const height = Math.min(horizon - camera.y, camera.height);
  world.stretch(art.sky, camera.x - 1, camera.y - 1, camera.width + 2, height + 2);
  if (theme.night) drawStars(picture);
  world.put(art.orb, camera.x + 0.74 * camera.width, camera.y + 0.2 * camera.height);
  drawClouds(picture, art.clouds);
  repeat(picture, art.mountains, horizon, 0.08);
  repeat(picture, art.farHills, horizon, 0.16);
  repeat(picture, art.hills, horizon, 0.28);
}

/** Lays a strip across the view. At `depth` 1 it moves with the level, and at 0 it stays on the screen. */
export function repeat({ world, camera }: Picture, strip: Art, y: number, depth: number, drift = 0): void {
  const [, top, width] = strip.box;
  if (y + top > camera.y + camera.height) return;
  const offset = camera.x * depth + drift;
  const first = Math.floor(offset / width) * width - offset;
  for (let x = first; x < camera.width; x += width) world.put(strip, camera.x + x, y);
}

function drawStars({ world, camera, time }: Picture): void {
  for (let star = 0; star < STARS; star++) {
    const height = scatter(star, 4);
    const alpha = (1 - 0.7 * height) * (0.7 + 0.3 * Math.sin(time / 26 + 3 * star));
    const [x, y] = [camera.x + scatter(star, 3) * camera.width, camera.y + 0.5 * height * camera.height];
    if (star % 7 === 0) world.put(SPARK, x, y, { scale: 0.6, alpha });
    else world.put(DOT, x, y, { scale: 0.2 + 0.14 * scatter(star, 5), alpha });
  }
}

function drawClouds({ world, camera, time, theme }: Picture, clouds: readonly Art[]): void {
  const offset = camera.x * 0.05 + time * 0.06;
  for (let slot = Math.floor(offset / CLOUD_SPACING) - 1; slot * CLOUD_SPACING < offset + camera.width + 70; slot++) {
    const x = (slot + 0.6 * scatter(slot, 6)) * CLOUD_SPACING - offset;
    const y = camera.height * (0.16 + 0.14 * (slot & 1) + 0.1 * scatter(slot, 7)) + 0.08 * camera.lift;
    const style = { scale: 0.7 + 0.35 * scatter(slot, 8), alpha: theme.night ? 0.6 : 0.92 };
    world.put(clouds[Math.floor(scatter(slot, 9) * clouds.length)], camera.x + x, camera.y + y, style);
  }
}

function drawGlints({ world, camera, terrain, theme, time }: Shot, horizon: number): void {
  for (const [row, share] of [0.08, 0.2, 0.48, 0.76].entries()) {
    const spacing = GLINT_SPACING * (2 + row);
    const offset = camera.x * (0.3 + 0.6 * share);
    for (let slot = Math.floor(offset / spacing) - 1; slot * spacing < offset + camera.width; slot++) {
      const x = camera.x + (slot + scatter(slot, row)) * spacing - offset;
      const alpha = 0.35 + 0.25 * Math.sin(time / 30 + 2 * slot + row);
      world.box(theme.foam, x, horizon + share * (terrain.sea - horizon), 14 + 5 * row, 1.4, alpha);
    }
  }
}
