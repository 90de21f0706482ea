import { ShippedLink } from '../../../../ui/runs/ShippedRuns';
import { useShippedRuns } from '../../../../ui/shell/shell-context';

/** Opens the trained generalist that ships. */
export function GeneralistLink() {
  const run = useShippedRuns('platformer').find(({ name }) => name === 'generalist');
  return run && <ShippedLink run={run}>Trained generalist</ShippedLink>;
}
