/** The words on the stage: who is who, the timer, and the points of each move. */
import { TILE } from '../../../core/platform/constants';
import type { Ending } from '../../../core/platform/engine';
import { decimal } from '../../../core/words';
import { cached, shrunk } from '../../../render/canvas/art';
import { toScreen } from '../../../render/canvas/camera';
import type { Shot } from '../../../render/canvas/shot';
import { BOLD, drawPanel, drawText, SMALL, textWidth } from '../../../render/canvas/text';
import { type Figure, figure } from '../../../render/figures/agent-art';
import { COLOURS } from '../../../render/palette';
import { FRAMES_PER_SECOND } from '../../../store/playhead';
import { LEARNER_COLOURS } from '../colours';
import type { Move } from '../model/attempt';
import { LEARNER_NAMES, type LearnerName } from '../model/learners';
import { ATTEMPT_FRAMES } from '../model/level';
import { pointsOf } from '../model/move';
import { statusOf } from '../model/status';
import { signed } from '../model/words';

export const FIGURES: Record<LearnerName, Figure> = {
  aria: figure('#ff9cc8', 'ponytail', '#8a3fb8'),
  random: figure(LEARNER_COLOURS.random, 'antenna'),
  q: figure(LEARNER_COLOURS.q, 'ears'),
};

export const ENDING_WORDS: Record<Ending, string> = {
  hole: 'Fell into a pit',
  enemy: 'Bumped by an enemy',
  timeout: 'Out of time',
  goal: 'Level finished!',
};

// In CSS pixels.
const MARGIN = 8;
export const CHIPS_BOTTOM = 36;
const CHIP_HEIGHT = CHIPS_BOTTOM - MARGIN;
const MIDDLE = MARGIN + CHIP_HEIGHT / 2;
/** Below this width the timer has no bar. */
const NARROW = 520;
const TIGHT = 360;
/** Frames for which a move's points linger. */
const POINTS_LIFE = 45;

const iconOf = cached((learner: LearnerName) => shrunk(FIGURES[learner].stand, 0.5));

/** Where all do not fit beside the timer, the first goes unnamed: it is the one that speaks. */
export function drawCast({ overlay, theme, size }: Shot, cast: readonly LearnerName[]): void {
  const learners = size.width < TIGHT && cast.length > 1 ? cast.slice(1) : cast;
  const names = learners.map((learner) => LEARNER_NAMES[learner].replace(size.width < NARROW ? ' moves' : '', ''));
  const widths = names.map((name) => 30 + textWidth(SMALL, name));
  let x = MARGIN + 6;
  drawPanel(
    overlay,
    theme.panel,
    MARGIN,
    MARGIN,
    widths.reduce((a, b) => a + b, 8),
    CHIP_HEIGHT,
  );
  learners.forEach((learner, index) => {
    overlay.put(iconOf(learner), overlay.snap(x + 11), overlay.snap(MARGIN + 24));
    drawText(overlay, SMALL, names[index], x + 22, MIDDLE, theme.ink);
    x += widths[index];
  });
}

export function drawTimer({ overlay, theme, size }: Shot, frame: number): void {
  const left = ATTEMPT_FRAMES - frame;
  const text = `${decimal(left / FRAMES_PER_SECOND, 1)} s`;
  const bar = size.width < NARROW ? 0 : 90;
  const width = textWidth(SMALL, '15.0 s') + 20 + (bar && bar + 8);
  const x = size.width - MARGIN - width;
  drawPanel(overlay, theme.panel, x, MARGIN, width, CHIP_HEIGHT);
  overlay.box(theme.faintInk, x + 10, MIDDLE - 3, bar, 6, 0.25);
  const tint = left < 3 * FRAMES_PER_SECOND ? COLOURS.enemy : theme.faintInk;
  overlay.box(tint, x + 10, MIDDLE - 3, (bar * left) / ATTEMPT_FRAMES, 6);
  drawText(overlay, SMALL, text, x + width - 10 - textWidth(SMALL, text), MIDDLE, theme.ink);
}

/** The points of each new experience rise from the tile where she had it. `moves` have ended. */
export function drawPoints({ overlay, camera, time }: Shot, moves: readonly Move[]): void {
  for (const { status, awards, reason, to, counts } of moves) {
    if (time - to > POINTS_LIFE || reason === 'success' || !counts) continue;
    const points = pointsOf(awards);
    const { x, y } = statusOf(status);
    const text = signed(points);
    const width = textWidth(BOLD, text) + 12;
    const at = toScreen(camera, { x: (x + 0.5) * TILE, y: y * TILE - 11 - 0.6 * (time - to) });
    drawPanel(overlay, points > 0 ? '#0b7a58' : '#a82a22', at.x - width / 2, at.y - 18, width, 18);
    drawText(overlay, BOLD, text, at.x - width / 2 + 6, at.y - 9, '#ffffff');
  }
}
