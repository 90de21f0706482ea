import { useMemo } from 'react';
import { outlinePath } from '../../../../core/platform/outline';
import type { BredCase } from '../../../../core/training/case-pool';
import { COLOURS } from '../../../../render/palette';
import { Icon } from '../../../../ui/controls/Icon';
import { bredLayout, columnOf } from '../../model/levels/evolving/edits';
import { goalColumn } from '../../model/levels/extent';
import type { LevelStyle } from '../../model/levels/styles';

interface PoolLevelProps {
  readonly bred: BredCase;
  readonly style: LevelStyle;
  onWatch(): void;
}

/** A level of the pool in miniature, as a button that plays it. */
export function PoolLevel({ bred, style, onWatch }: PoolLevelProps) {
  const layout = useMemo(() => bredLayout(bred, style), [bred, style]);
  const { width, height, enemies } = layout;
  const { edits, reach } = bred;
  const column = Math.floor(reach * goalColumn(layout));
  return (
    <button type="button" onClick={onWatch}>
      <svg className="pool-map" viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
        <path className="pool-edits" d={edits.map((edit) => `M${columnOf(edit)} 0h2v${height}h-2z`).join('')} />
        <path className="pool-ground" d={outlinePath(layout)} />
        <path fill={COLOURS.enemy} d={enemies.map((cell) => `M${cell.column} ${cell.row}h1v1h-1z`).join('')} />
        <path fill={COLOURS.champion} d={`M${column - 1} 0h3l-1.5 4z`} />
      </svg>
      <span>
        <Icon name="play" />
        <b>
          {edits.length} {edits.length === 1 ? 'edit' : 'edits'}
        </b>{' '}
        It fails at column {column}
      </span>
    </button>
  );
}
