import { type PointerEvent, useMemo } from 'react';
import { clamp } from '../../core/maths';
import { quantile, sorted } from '../../core/statistics';
import type { Gene, GeneGroup } from './gene-list';

interface GeneStripsProps {
  readonly genes: readonly Gene[];
  readonly groups: readonly GeneGroup[];
  /** The stretch that the detail shows. */
  readonly from: number;
  readonly to: number;
  onChoose(index: number): void;
}

const STRIPS = [
  { key: 'first', label: 'Parent A', ink: '--first' },
  { key: 'second', label: 'Parent B', ink: '--second' },
  { key: 'blended', label: 'Crossed', ink: '--blend' },
  { key: 'nudge', label: '+ Nudges', ink: '--ink' },
  { key: 'child', label: '= Child', ink: '--child' },
] as const;

/** A bar reaches this far from the middle of its strip, which is 1 high. */
const REACH = 0.46;

/** Whole genomes, one above the other. A gene is a bar: up if it is positive, down if negative. */
export function GeneStrips({ genes, groups, from, to, onChoose }: GeneStripsProps) {
  const paths = useMemo(() => {
    // The few huge biases would flatten the rest, so they are cut off. Nudges are far smaller, and have their own scale.
    const typical = quantile(sorted(genes.map(({ child }) => Math.abs(child))), 0.95);
    const nudged = Math.max(...genes.map(({ nudge }) => Math.abs(nudge)));
    return groups.map((group) =>
      STRIPS.map(({ key }, row) =>
        barsOf(genes.slice(group.from, group.to), key, row, (key === 'nudge' ? nudged : typical) || 1),
      ),
    );
  }, [genes, groups]);

  const point = (event: PointerEvent<SVGElement>, group: GeneGroup): void => {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const index = group.from + Math.floor(((event.clientX - left) / width) * (group.to - group.from));
    onChoose(clamp(index, group.from, group.to - 1));
  };

  return (
    <div
      className="why-strips"
      role="img"
      aria-label="The genes of both parents, their crossover, the nudges and the child. The Gene slider reads them out."
    >
      <div className="why-strip-labels">
        {STRIPS.map(({ label }) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      {groups.map((group, index) => (
        <div key={group.from} className="why-layer" style={{ flexGrow: group.to - group.from }}>
          <span>{group.name}</span>
          <svg
            aria-hidden="true"
            viewBox={`${group.from} 0 ${group.to - group.from} ${STRIPS.length}`}
            preserveAspectRatio="none"
            onPointerDown={(event) => point(event, group)}
            onPointerMove={(event) => point(event, group)}
          >
            <rect className="why-window" x={from} width={to - from} height={STRIPS.length} />
            {STRIPS.map(({ key, ink }, row) => (
              <path key={key} d={paths[index][row]} fill={`var(${ink})`} />
            ))}
          </svg>
        </div>
      ))}
    </div>
  );
}

function barsOf(genes: readonly Gene[], key: (typeof STRIPS)[number]['key'], row: number, full: number): string {
  const bar = (gene: Gene): string => {
    const height = REACH * clamp(gene[key] / full, -1, 1);
    return `M${gene.index + 0.08} ${row + 0.5}v${(-height).toFixed(3)}h.84V${row + 0.5}z`;
  };
  return genes.map(bar).join('');
}
