import { shippedRunsOf } from '../../labs/shipped';
import { Card } from '../controls/Card';
import { Icon } from '../controls/Icon';
import { shippedLink } from './shipped-link';
import './ShippedRuns.css';

/** One link for each trained run that ships with a lab. The run that was open stays under Runs. */
export function ShippedRuns({ lab }: { readonly lab: string }) {
  return (
    <Card title="Watch a trained champion">
      <div className="shipped-runs">
        {shippedRunsOf(lab).map((run) => (
          <a key={run.name} className="button" href={shippedLink(run)} onClick={showStage}>
            <Icon name="play" />
            {run.title}
          </a>
        ))}
      </div>
    </Card>
  );
}

/** On a narrow screen the links lie far below it. */
function showStage(): void {
  scrollTo({ top: 0 });
}
