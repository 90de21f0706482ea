/**
 * A pool of levels that is bred against the champion, after ACCEL (Parker-Holder et al. 2022). A level that can be finished
 * and that the champion fails has the greatest regret, so those are trained on. Those that it nearly manages are edited.
 */
import type { Layout } from '../../../../../core/platform/level';
import { canStandOn } from '../../../../../core/platform/world';
import { pick, stream, streamKey } from '../../../../../core/rng';
import { type BredCase, type BredPool, MAX_EDITS, POOL_SIZE } from '../../../../../core/training/case-pool';
import type { Turn } from '../../../../../core/turn';
import { playsPieces } from '../../metric';
import type { PlatformerSettings } from '../../settings';
import { levelFrom, levelsIn } from '../levels';
import { cutAround, furthestFrame } from '../pieces';
import { bredLayout, drawEdit, editableIn, withEdits } from './edits';
import { framesOf, type Play, solveQuickly } from './judge';
import { POOL_WORK } from './work';

/** A child's failure is its own if it comes this many columns before its parent's. */
const APART = 2;

/** One generation of the pool. */
export function breedLevels(before: readonly BredCase[], turn: Turn<PlatformerSettings>, play: Play): BredPool {
  const { generation, settings } = turn;
  const rng = stream(streamKey(turn.seed, generation, 'level pool'));
  let frames = 0;
  const attempt = (seed: number, edits: readonly number[], layout: Layout, born = generation) => {
    const level = levelFrom(layout, settings);
    const { path, ending } = play(level);
    frames += framesOf(path);
    const reach = ending === 'goal' ? 1 : Math.min(path[2 * furthestFrame(path)] / level.world.goal.x, 0.999);
    const cut = reach < 1 && playsPieces(settings) && { cut: cutAround(level, path, settings.pieceReach, rng) };
    return { level, bred: { seed, edits, born, tried: generation, reach, obstacles: countObstacles(layout), ...cut } };
  };

  const stalest = before.toSorted((a, b) => a.tried - b.tried).slice(0, POOL_WORK.replays);
  const pool: BredCase[] = before.map((each) =>
    stalest.includes(each)
      ? attempt(each.seed, each.edits, bredLayout(each, settings.levelStyle), each.born).bred
      : each,
  );

  for (let child = 0; child < POOL_WORK.children; child++) {
    const fertile = pool.filter(({ edits }) => edits.length < MAX_EDITS);
    if (fertile.length === 0) break;
    const parent = [0, 1, 2].map(() => pick(rng, fertile)).reduce((a, b) => (b.reach > a.reach ? b : a));
    const parentLayout = bredLayout(parent, settings.levelStyle);
    // An edit beyond the parent's failure would never be met.
    const { from, to } = editableIn(parentLayout);
    const edit = drawEdit(rng, { from, to: Math.min(to, Math.floor(parent.reach * parentLayout.width)) });
    const { level, bred } = attempt(parent.seed, [...parent.edits, edit], withEdits(parentLayout, [edit]));
    // A finish proves that the level can be finished, so edits pile up at no cost until one tells.
    if (bred.reach === 1 && parent.reach === 1) pool[pool.indexOf(parent)] = bred;
    if (bred.reach > parent.reach - APART / parentLayout.width || bred.reach === 1) continue;
    const { found, steps } = solveQuickly(level);
    frames += steps;
    if (found) pool.splice(pool.indexOf(parent), Number(parent.reach === 1), bred);
    break;
  }

  const { seed, layout } = levelsIn('training', settings.levelStyle, turn, 'pool').next().value;
  pool.push(attempt(seed, [], layout).bred);
  return { cases: pool.sort((a, b) => b.born - a.born).slice(0, POOL_SIZE), frames };
}

/** Its enemies, and the places where its skyline steps up or breaks off into a pit. */
function countObstacles(layout: Layout): number {
  const { width, height, enemies } = layout;
  let count = enemies.length;
  for (let column = 0, before = 0; column < width; column++) {
    let top = 0;
    while (top < height && !canStandOn(layout, column, top)) top++;
    if (column > 0 && before < height && (top < before || top === height)) count++;
    before = top;
  }
  return count;
}
