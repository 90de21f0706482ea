import { COLOURS } from '../../render/palette';
import './NetworkDiagram.css';

export function ConnectionLegend() {
  return (
    <ul className="network-legend">
      <li>
        <i style={{ borderTop: `2px solid ${COLOURS.champion}` }} />
        Excites
      </li>
      <li>
        <i style={{ borderTop: '2px dashed var(--muted)' }} />
        Inhibits
      </li>
    </ul>
  );
}
