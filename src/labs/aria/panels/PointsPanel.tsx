import { Card } from '../../../ui/controls/Card';
import { ZONE_COLOURS } from '../colours';
import { ZONE_KINDS, type ZoneKind } from '../model/level';
import { CAUSE_NAMES } from '../model/words';

const ZONES: Record<ZoneKind, [sign: string, points: string]> = {
  positive: ['›', '+10 right, else −10'],
  negative: ['‹', '+10 left, else −10'],
  neutral: ['–', '−10'],
};

/** The reward table, which is also the legend of the checkpoints. */
export function PointsPanel() {
  return (
    <Card title="Points" aside="Above 0 is a success, for good">
      <dl className="aria-points">
        {ZONE_KINDS.map((kind) => (
          <div key={kind}>
            <dt>
              <i style={{ background: ZONE_COLOURS[kind] }} data-sign={ZONES[kind][0]} aria-hidden="true" />
              {CAUSE_NAMES[kind]}
            </dt>
            <dd>{ZONES[kind][1]}</dd>
          </div>
        ))}
        <div>
          <dt>Jumping near an edge or an enemy</dt>
          <dd>+5</dd>
        </div>
        <div>
          <dt>Hitting a wall</dt>
          <dd>−5</dd>
        </div>
      </dl>
      <p className="aria-note">
        Checkpoints are zones painted on the level. Press C, or tick Checkpoints under More controls, to see them.
      </p>
    </Card>
  );
}
