/** Evolves one level until a champion fails it, although the solver can finish it. */
import type { Layout } from '../../../../../core/platform/level';
import { stream, streamKey } from '../../../../../core/rng';
import { MAX_EDITS } from '../../../../../core/training/case-pool';
import type { PlatformerSettings } from '../../settings';
import { levelFrom, levelsIn } from '../levels';
import { drawEdit, editableIn, withEdits } from './edits';
import { framesOf, type Play, solveQuickly } from './judge';

export const MAX_TRIES = 20_000;

export interface Challenge {
  readonly layout: Layout;
  readonly edits: number;
  /** The generated level that it grew from, where the given one could not serve. */
  readonly seed: number | null;
  readonly tries: number;
}

/**
 * A child takes its parent's place if it costs the champion no less time. Edits that the failure does not need are taken
 * out at the end. It yields the count of levels tried so far, and gives null after `MAX_TRIES`.
 */
export function* evolveChallenge(
  given: Layout,
  play: Play,
  settings: PlatformerSettings,
  seed: number,
): Generator<number, Challenge | null> {
  const rng = stream(streamKey(seed, 0, 'challenge'));
  const generated = levelsIn('training', settings.levelStyle, { seed, generation: 0 }, 'challenge');
  let tries = 0;
  /** The frames to the goal. Infinity for a level that beats the champion, and -1 for one that may be impossible. */
  const hardness = (layout: Layout): number => {
    tries++;
    const level = levelFrom(layout, settings);
    const { path, ending } = play(level);
    if (ending === 'goal') return framesOf(path);
    return solveQuickly(level).found ? Infinity : -1;
  };

  for (let base = { seed: null as number | null, layout: given }; tries < MAX_TRIES; ) {
    const room = editableIn(base.layout);
    let edits: number[] = [];
    let best = hardness(base.layout);
    yield tries;
    if (best < 0 || (best < Infinity && room.from > room.to)) {
      base = generated.next().value;
      continue;
    }
    while (best < Infinity && edits.length < MAX_EDITS && tries < MAX_TRIES) {
      const child = [...edits, drawEdit(rng, room)];
      const score = hardness(withEdits(base.layout, child));
      if (score >= best) [edits, best] = [child, score];
      yield tries;
    }
    if (best < Infinity) continue;
    for (const edit of edits.toReversed()) {
      const fewer = edits.filter((other) => other !== edit);
      if (hardness(withEdits(base.layout, fewer)) === Infinity) edits = fewer;
      yield tries;
    }
    const layout = edits.length > 0 ? withEdits(base.layout, edits) : base.layout;
    return { layout, edits: edits.length, seed: base.seed, tries };
  }
  return null;
}
