import { shippedRunsOf } from '../../../../labs/shipped';
import { ShippedLink } from '../../../../ui/runs/ShippedRuns';

/** Opens the trained generalist that ships. */
export function GeneralistLink() {
  const run = shippedRunsOf('platformer').find(({ name }) => name === 'generalist');
  return run && <ShippedLink run={run}>Trained generalist</ShippedLink>;
}
