/** Training on pieces of level: where they are cut, and which a generation plays. */
import type { Genome } from '../../core/neural/genome';
import type { Level } from '../../core/platform/level';
import { integer, stream, streamKey } from '../../core/rng';
import type { Turn } from '../../core/turn';
import type { Kernel } from './kernel/kernel';
import { levelFrom, levelOf, levelsIn, take } from './model/levels/levels';
import { CASE_NUMBERS, type Cut, cutAround, KEPT_CASES, openingOf, pieceOf } from './model/levels/pieces';
import { GENERATORS } from './model/levels/styles';
import type { PlatformerSettings } from './model/settings';
import type { LevelTrial } from './model/types';

/** A case is played in several generations, and its level takes longer to make than to play. */
const made = new Map<string, Level>();

/** The trials of a screening, with a cut for each failure. */
export function withCuts(
  kernel: Kernel,
  genome: Genome,
  trials: readonly LevelTrial[],
  levelAt: (index: number) => Level,
  { seed, generation, settings }: Turn<PlatformerSettings>,
): LevelTrial[] {
  const rng = stream(streamKey(seed, generation, 'cuts'));
  return trials.map((trial, index) => {
    if (trial.finished) return trial;
    const level = levelAt(index);
    return { ...trial, cut: cutAround(level, kernel.trace(genome, level, settings).path, settings.pieceReach, rng) };
  });
}

/** The opening of the level that the stage shows, then hard cases, the newer more often. Until there are any, more openings. */
export function piecesOf(turn: Turn<PlatformerSettings>, hardCases: readonly number[]): Level[] {
  const { seed, generation, settings } = turn;
  const { levelsPerGeneration: count, levelStyle, pieceReach, runSpeed, jumpSpeed } = settings;
  const opening = (level: Level): Level => pieceOf(level, openingOf(level, pieceReach));
  const cases = Math.floor(hardCases.length / CASE_NUMBERS);
  if (cases === 0) {
    return take(levelsIn('training', levelStyle, turn), count).map(({ layout }) =>
      opening(levelFrom(layout, settings)),
    );
  }
  if (made.size > KEPT_CASES) made.clear();
  const rng = stream(streamKey(seed, generation, 'pieces'));
  const hard = Array.from({ length: count - 1 }, () => {
    const first = CASE_NUMBERS * integer(rng, 0, integer(rng, 0, cases - 1));
    const [levelSeed, ...cut] = hardCases.slice(first, first + CASE_NUMBERS);
    const key = [levelStyle, runSpeed, jumpSpeed, levelSeed, cut].join();
    const piece =
      made.get(key) ?? pieceOf(levelFrom(GENERATORS[levelStyle](levelSeed), settings), cut as unknown as Cut);
    made.set(key, piece);
    return piece;
  });
  return [opening(levelOf(turn)), ...hard];
}
