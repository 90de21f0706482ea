import { type MouseEvent, useId } from 'react';
import { clamp } from '../../../core/maths';
import { Card } from '../../../ui/controls/Card';
import type { ArenaRun, Bout } from '../model/run';
import { STAT_NAMES, STATS, type Stats, sharesOf, statPercents } from '../model/stats';
import { STAT_COLOURS } from '../stat-colours';
import { Swatch } from './Swatch';

/** The chart has room for at least so many generations, so that the first few do not fill it. */
const FEWEST_COLUMNS = 12;

interface MixPanelProps {
  readonly run: ArenaRun;
  readonly bouts: readonly Bout[];
  /** An index into `bouts`. */
  readonly chosen: number;
  onChoose(index: number): void;
}

export function MixPanel({ run, bouts, chosen, onChoose }: MixPanelProps) {
  const id = useId();
  const { generation, won } = bouts[chosen];
  const shared = { chosen, onChoose, span: [bouts[0].generation, run.game.generation] as const };
  return (
    <Card title="Stat mix" aside="Each stat's share of the total, by generation" className="stat-mix">
      <div className="mixes">
        <Mix title="The 20 monsters" mixes={bouts.map(({ pool }) => pool)} {...shared} />
        <Mix title="You" mixes={bouts.map(({ player }) => player)} {...shared} />
      </div>
      <div className="mix-picker">
        <label htmlFor={id}>Generation</label>
        <input
          id={id}
          type="range"
          max={bouts.length - 1}
          value={chosen}
          aria-valuetext={`${generation}`}
          onChange={({ target }) => onChoose(Number(target.value))}
        />
        <span>
          <b>{generation}</b>, {won === null ? 'under way' : won ? 'won' : 'lost'}
        </span>
      </div>
    </Card>
  );
}

interface MixProps extends Pick<MixPanelProps, 'chosen'>, Partial<Pick<MixPanelProps, 'onChoose'>> {
  readonly title: string;
  readonly mixes: readonly Stats[];
  /** The first generation and the last. */
  readonly span: readonly [number, number];
}

/** Stacked columns, one a generation, in the order of the list beside them. */
export function Mix({ title, mixes, chosen, span, onChoose }: MixProps) {
  const shares = mixes.map(sharesOf);
  const columns = Math.max(FEWEST_COLUMNS, mixes.length);
  const tops = (layer: number): number[] =>
    shares.map((share) => STATS.slice(0, layer).reduce((top, stat) => top + 100 * share[stat], 0));
  const pick = ({ clientX, currentTarget }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onChoose?.(clamp(Math.floor((columns * (clientX - left)) / width), 0, mixes.length - 1));
  };
  return (
    <figure className="mix">
      <figcaption>
        <b>{title}</b> <span>generation {span[0] === span[1] ? span[0] : span.join(' to ')}</span>
      </figcaption>
      <svg
        viewBox={`0 0 ${columns} 100`}
        preserveAspectRatio="none"
        aria-hidden="true"
        onPointerDown={pick}
        style={onChoose ? undefined : { cursor: 'auto' }}
      >
        {STATS.map((stat, layer) => (
          <path
            key={stat}
            fill={STAT_COLOURS[stat]}
            d={`M0 100${tops(layer)
              .map((top, column) => `V${top.toFixed(1)}H${column + 1}`)
              .join('')}V100z`}
          />
        ))}
        <rect x={chosen} width="1" height="100" />
      </svg>
      <dl>
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>
              <Swatch stat={stat} /> {STAT_NAMES[stat]}
            </dt>
            <dd>{statPercents(mixes[chosen])[stat]}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
