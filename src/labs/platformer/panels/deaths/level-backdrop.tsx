import { lazy, Suspense } from 'react';
import type { Turn } from '../../../../core/turn';
import type { Backdrop } from '../../../../ui/behaviours/BehaviourPlot';
import { TOP_ROW } from '../../model/agent/behaviour';
import { extentOf } from '../../model/levels/extent';
import type { PlatformerSettings } from '../../model/settings';

const LevelOutline = lazy(() => import('./LevelOutline'));

/** The level under the map of behaviours. A behaviour names a tile, so a whole number is a tile's middle. */
export function levelBackdrop(turn: Turn<PlatformerSettings>): Backdrop {
  const { width, height } = extentOf(turn.settings);
  const [left, top] = [-0.5, TOP_ROW - 0.5];
  const fresh = " The level is the first of this generation's fresh ones, and the archive comes from others.";
  return {
    frame: { left, right: left + width, top, bottom: top + height },
    picture: (
      <g transform={`translate(${left} ${top})`}>
        <Suspense>
          <LevelOutline turn={turn} />
        </Suspense>
      </g>
    ),
    note: `Each mark is where an attempt ended, and the stripe is the goal.${turn.settings.levelsPerGeneration > 0 ? fresh : ''}`,
  };
}
