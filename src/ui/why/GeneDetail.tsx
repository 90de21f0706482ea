import type { PointerEvent, ReactNode } from 'react';
import type { Gene } from './gene-list';

interface GeneDetailProps {
  readonly genes: readonly Gene[];
  readonly chosen: number;
  /** Whether a gene can land between its parents', and not only on one of them. */
  readonly blends: boolean;
  onChoose(index: number): void;
}

/** In pixels. */
const HEIGHT = 190;
const MARGIN = 12;

/** A column for each gene. All share one scale, and each is centred between its parents. */
export function GeneDetail({ genes, chosen, blends, onChoose }: GeneDetailProps) {
  const middleOf = ({ first, second }: Gene): number => (first + second) / 2;
  const reach = Math.max(
    ...genes.map((gene) => Math.max(gene.high - middleOf(gene), Math.abs(gene.child - middleOf(gene)))),
  );
  const scale = (HEIGHT / 2 - MARGIN) / (reach || 1);
  /** `offset` is in columns, from the middle of this one. */
  const x = (column: number, offset = 0): string => `${(100 * (column + 0.5 + offset)) / genes.length}%`;
  const width = (columns: number): string => `${(100 * columns) / genes.length}%`;

  const point = (event: PointerEvent<SVGElement>): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const gene = genes[Math.floor(((event.clientX - box.left) / box.width) * genes.length)];
    if (gene) onChoose(gene.index);
  };

  return (
    <>
      <svg className="why-detail" aria-hidden="true" height={HEIGHT} onPointerDown={point} onPointerMove={point}>
        {genes.map((gene, column) => {
          const y = (value: number): number => HEIGHT / 2 - scale * (value - middleOf(gene));
          const tick = (value: number) => ({ x1: x(column, -0.32), x2: x(column, 0.32), y1: y(value), y2: y(value) });
          const band = (a: number, b: number) => ({
            x: x(column, -0.24),
            width: width(0.48),
            y: y(Math.max(a, b)),
            height: scale * Math.abs(a - b),
          });
          return (
            <g key={gene.index}>
              {gene.index === chosen && (
                <rect className="why-window" x={x(column, -0.5)} width={width(1)} height={HEIGHT} rx={4} />
              )}
              <rect className="why-range" {...band(gene.low, gene.high)} />
              <rect className="why-range" {...band(gene.first, gene.second)} />
              <line className="why-first" {...tick(gene.first)} />
              <line className="why-second" {...tick(gene.second)} />
              {gene.nudge !== 0 && (
                <>
                  <line className="why-nudge" x1={x(column)} x2={x(column)} y1={y(gene.blended)} y2={y(gene.child)} />
                  <circle className="why-child" cx={x(column)} cy={y(gene.child)} r={5} />
                </>
              )}
              <circle className="why-blend" cx={x(column)} cy={y(gene.blended)} r={3.5} />
            </g>
          );
        })}
      </svg>
      <ul className="why-legend">
        <Key label="Parent A">
          <line className="why-first" x2={22} y1={8} y2={8} />
        </Key>
        <Key label="Parent B">
          <line className="why-second" x2={22} y1={8} y2={8} />
        </Key>
        <Key label={blends ? 'Their gap, widened by α' : 'Their gap'}>
          <rect className="why-range" x={4} width={14} height={16} />
          <rect className="why-range" x={4} y={4} width={14} height={8} />
        </Key>
        <Key label="Where crossover landed">
          <circle className="why-blend" cx={11} cy={8} r={3.5} />
        </Key>
        <Key label="Nudged by mutation">
          <line className="why-nudge" x2={16} y1={8} y2={8} />
          <circle className="why-child" cx={16} cy={8} r={5} />
        </Key>
      </ul>
    </>
  );
}

function Key({ label, children }: { readonly label: string; readonly children: ReactNode }) {
  return (
    <li>
      <svg aria-hidden="true" width={22} height={16}>
        {children}
      </svg>
      {label}
    </li>
  );
}
