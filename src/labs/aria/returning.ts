import { parseRoute } from '../../persistence/link';
import { useManagedRun } from '../../ui/runs/run-context';
import { formatAriaLink } from './link';
import { type AriaRun, newRun } from './model/run';
import type { AriaSettings } from './model/settings';

/**
 * Goes to another learner, or back from a painted level, and finds there what was left. On the way back any run of her
 * own levels will do, as the seed may have changed meanwhile.
 */
export function useReturn(): (from: AriaRun, changes: Partial<AriaSettings>) => void {
  const { manager, actions } = useManagedRun();
  return ({ seed, settings }, changes) => {
    const next = { ...settings, ...changes };
    const isBack = settings.painted !== '' && next.painted === '';
    const { query } = parseRoute(formatAriaLink(newRun(seed, next)));
    void actions.attempt('The saved run cannot be resumed', () =>
      manager.returnTo(query, isBack ? { usual: ['painted', ''] } : {}),
    );
  };
}
