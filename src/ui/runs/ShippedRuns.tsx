import type { ShippedRun } from '../../core/lab/shipped';
import { Card } from '../controls/Card';
import { Icon } from '../controls/Icon';
import { showStage } from '../layout/scroll';
import { useShippedRuns } from '../shell/shell-context';
import { useLinkInView } from '../shell/view';
import { shippedLink } from './shipped-link';
import './ShippedRuns.css';

/** One link for each trained run that ships with a lab. The run that was open stays under Runs. */
export function ShippedRuns({ lab }: { readonly lab: string }) {
  const runs = useShippedRuns(lab);
  return (
    <Card title="Trained champions" aside="Watch one, or train it further">
      <div className="shipped-runs">
        {runs.map((run) => (
          <ShippedLink key={run.name} run={run}>
            {run.title}
          </ShippedLink>
        ))}
      </div>
    </Card>
  );
}

/** Nothing, where the lab ships no run of that name. */
export function NamedShippedLink({ lab, name, children }: Readonly<Record<'lab' | 'name' | 'children', string>>) {
  const run = useShippedRuns(lab).find((each) => each.name === name);
  return run && <ShippedLink run={run}>{children}</ShippedLink>;
}

function ShippedLink({ run, children }: { readonly run: ShippedRun; readonly children: string }) {
  return (
    <a className="button" href={useLinkInView(shippedLink(run))} onClick={showStage}>
      <Icon name="play" />
      {children}
    </a>
  );
}
