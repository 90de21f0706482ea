import type { Stat } from '../model/stats';
import { STAT_COLOURS } from '../stat-colours';
import './panels.css';

export function Swatch({ stat }: { readonly stat: Stat }) {
  return <i className="stat-swatch" style={{ background: STAT_COLOURS[stat] }} />;
}
