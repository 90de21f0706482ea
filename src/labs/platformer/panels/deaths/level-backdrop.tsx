import { TILE } from '../../../../core/platform/constants';
import type { Turn } from '../../../../core/turn';
import { COLOURS } from '../../../../render/palette';
import type { Backdrop } from '../../../../ui/behaviours/BehaviourPlot';
import { TOP_ROW } from '../../model/agent/behaviour';
import { levelOf } from '../../model/levels/levels';
import type { PlatformerSettings } from '../../model/settings';
import { outlinePath } from './marks';
import './deaths.css';

/** The level under the map of behaviours. A behaviour names a tile, so a whole number is a tile's middle. */
export function levelBackdrop(turn: Turn<PlatformerSettings>): Backdrop {
  const { world } = levelOf(turn);
  const [left, top] = [-0.5, TOP_ROW - 0.5];
  const fresh = " The level is the first of this generation's fresh ones, and the archive comes from others.";
  return {
    frame: { left, right: left + world.width, top, bottom: top + world.height },
    picture: (
      <g transform={`translate(${left} ${top})`}>
        <rect x={world.goal.x / TILE} width={1} height={world.height} fill={COLOURS.goal} opacity={0.35} />
        <path className="death-outline" d={outlinePath(world)} />
      </g>
    ),
    note: `Each mark is where an attempt ended, and the stripe is the goal.${turn.settings.levelsPerGeneration > 0 ? fresh : ''}`,
  };
}
