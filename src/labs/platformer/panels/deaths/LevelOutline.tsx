import { TILE } from '../../../../core/platform/constants';
import { outlinePath } from '../../../../core/platform/outline';
import type { Turn } from '../../../../core/turn';
import { COLOURS } from '../../../../render/palette';
import { levelOf } from '../../model/levels/levels';
import type { PlatformerSettings } from '../../model/settings';
import './deaths.css';

/** A generation's level in SVG, a unit to a tile. */
export default function LevelOutline({ turn }: { readonly turn: Turn<PlatformerSettings> }) {
  const { world } = levelOf(turn);
  return (
    <>
      <rect x={world.goal.x / TILE} width={1} height={world.height} fill={COLOURS.goal} opacity={0.35} />
      <path className="death-outline" d={outlinePath(world)} />
    </>
  );
}
