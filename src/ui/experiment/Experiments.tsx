import { lazy, useEffect } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import { EXPERIMENT_KEY, type Route } from '../../persistence/link';
import type { Training } from '../../store/training';
import { Card } from '../controls/Card';
import { WhenNear } from '../controls/WhenNear';
import '../analysis/analysis.css';
import './Experiments.css';

const ID = 'experiments';

const Panel = lazy(async () => ({
  default: (await import('./ExperimentsPanel')).ExperimentsPanel,
})) as typeof import('./ExperimentsPanel').ExperimentsPanel;

function show(): void {
  const card = document.getElementById(ID);
  card?.scrollIntoView();
  card?.focus({ preventScroll: true });
}

interface ExperimentsProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly route: Route;
}

/** A card whose content loads when it comes near the screen. */
export function Experiments<L extends LabTypes>({ training, route }: ExperimentsProps<L>) {
  const linked = new URLSearchParams(route.query).get(EXPERIMENT_KEY);
  useEffect(() => {
    if (linked !== null) show();
  }, [linked, route]);

  const waiting = <p className="analysis-note experiments-waiting">Opening the experiments…</p>;
  return (
    <div id={ID} className="experiments" tabIndex={-1}>
      <Card title="Experiments" aside="Many seeds at equal cost. The open run goes on untouched" className="analysis">
        <WhenNear waiting={waiting}>
          <Panel training={training} linked={linked} />
        </WhenNear>
      </Card>
    </div>
  );
}

/** The way there from the first screen. */
export function ExperimentsLead() {
  return (
    <Card title="Was it luck?" aside="Guess, then measure">
      <button type="button" className="button" onClick={show}>
        Try an experiment
      </button>
    </Card>
  );
}
