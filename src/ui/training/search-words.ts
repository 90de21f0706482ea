import { optimizerOf } from '../../core/optimizers/optimizers';
import type { Settings } from '../../core/settings';
import { noveltyOf } from '../../core/training/rules';

/** For a caption: one sentence on how the next generation is made. */
export function describeNext(settings: Settings): string {
  const novelty = noveltyOf(settings);
  if (novelty === 1) return 'The search ignores the score, and favours those that behave unlike the rest.';
  if (novelty > 0) return 'The search favours those that score well or behave unlike the rest.';
  const { gist, method } = optimizerOf(settings);
  return gist ?? method;
}
