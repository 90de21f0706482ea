/** Particles keep no state: each is placed by formula from its `age`, in frames since its cause. */
import type { Vec2 } from '../../core/vec2';
import { scatter, TURN } from '../canvas/art';
import { CONFETTO, DOT, SNORE, SPARK, STAR } from '../canvas/shapes';
import type { Picture, Shot } from '../canvas/shot';
import { COLOURS } from '../palette';

const SPLASH_FRAMES = 40;
const BUMP_FRAMES = 16;
const STARLIGHT = '#ffe27a';
const CONFETTI = [COLOURS.goal, COLOURS.champion, '#ffffff', STARLIGHT];

/** `share` runs from 0 to 1 over the life of the puff. */
export function drawDust({ world, theme }: Picture, { x, y }: Vec2, share: number): void {
  if (share >= 1) return;
  const spread = 1 - (1 - share) ** 2;
  const alpha = (1 - share) * (theme.night ? 0.5 : 0.9);
  for (const way of [-1, -0.55, 0.55, 1]) {
    const scale = (1.3 - 0.6 * Math.abs(way)) * (0.6 + 0.7 * spread);
    world.put(DOT, x + way * (9 + 15 * spread), y - 2 - (9 - 6 * Math.abs(way)) * spread, { scale, alpha });
  }
}

/** `strength` is 1 for a full splash. Draw it before the sea, which hides the drops that have come down. */
export function drawSplash({ world, terrain, theme }: Shot, x: number, age: number, strength: number): void {
  if (age < 0 || age > SPLASH_FRAMES) return;
  const drops = Math.round(16 * strength);
  for (let drop = 0; drop < drops; drop++) {
    const way = (2 * drop) / (drops - 1) - 1;
    const rise = (3 + 3.4 * scatter(drop, 11) - Math.abs(way)) * Math.sqrt(strength) * age - 0.16 * age * age;
    if (rise < 0) continue;
    const scale = (0.45 + 0.5 * scatter(drop, 12)) * (1 - (0.6 * age) / SPLASH_FRAMES);
    world.put(DOT, x + way * (7 + 0.9 * age), terrain.sea - rise, { scale, tint: drop % 3 ? theme.foam : '#ffffff' });
  }
}

export function drawBump({ world }: Shot, { x, y }: Vec2, age: number): void {
  const share = age / BUMP_FRAMES;
  if (share >= 1) return;
  world.put(SPARK, x, y, { scale: 3.2 * (1 - share), rotation: 0.4 });
  for (let ray = 0; ray < 8; ray++) {
    const [angle, reach] = [(TURN * ray) / 8, 14 + 24 * Math.sqrt(share)];
    const style = { scale: 1.1 * (1 - share), rotation: angle, tint: ray & 1 ? COLOURS.enemy : STARLIGHT };
    world.put(STAR, x + reach * Math.cos(angle), y + reach * Math.sin(angle), style);
  }
}

export function drawDizziness({ world }: Picture, { x, y }: Vec2, age: number): void {
  for (let star = 0; star < 3; star++) {
    const angle = age / 7 + (TURN * star) / 3;
    const [across, down, scale] = [x + 14 * Math.cos(angle), y + 4 * Math.sin(angle), 0.75 + 0.15 * Math.sin(angle)];
    world.put(STAR, across, down, { scale: scale + 0.3, tint: '#7a4a12' });
    world.put(STAR, across, down, { scale, tint: STARLIGHT });
  }
}

export function drawConfetti({ world }: Shot, { x, y }: Vec2, age: number): void {
  const flight = 1 - Math.exp(-age / 11);
  const alpha = Math.min(1, (110 - age) / 30);
  if (alpha <= 0) return;
  for (let piece = 0; piece < 44; piece++) {
    const [angle, reach] = [2.5 * scatter(piece, 13) - 1.45, 50 + 110 * scatter(piece, 14)];
    const across = x + reach * flight * Math.sin(angle) + 3 * Math.sin(age / 6 + piece);
    const down = y - 20 - reach * flight * Math.cos(angle) + 0.012 * age * age;
    const tint = CONFETTI[piece % CONFETTI.length];
    const style = { rotation: piece + age / 9, scaleX: Math.cos(age / 5 + piece), tint, alpha };
    world.put(piece % 5 ? CONFETTO : STAR, across, down, style);
  }
}

export function drawSnores({ world, theme }: Shot, { x, y }: Vec2, age: number): void {
  for (let snore = 0; snore < 3; snore++) {
    const share = ((age - 14 * snore) / 54) % 1;
    if (share <= 0) continue;
    const style = { scale: 0.55 + 0.7 * share, alpha: Math.min(1, 4 * (1 - share)), tint: theme.ink, rotation: 0.2 };
    world.put(SNORE, x + 20 * share + 2 * Math.sin(8 * share), y - 36 * share, style);
  }
}
