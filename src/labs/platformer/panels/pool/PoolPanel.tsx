import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { encodeLevel } from '../../../../core/platform/level-code';
import type { BredCase } from '../../../../core/training/case-pool';
import { birthOf, individualName } from '../../../../core/training/individual';
import type { Answer } from '../../../../core/training/questions';
import { decimal } from '../../../../core/words';
import { COLOURS } from '../../../../render/palette';
import type { Training } from '../../../../store/training';
import { useInSight } from '../../../../ui/analysis/sight';
import { Chart } from '../../../../ui/chart/Chart';
import { type ChartData, type ChartSpec, strideFor } from '../../../../ui/chart/chart-data';
import { Card } from '../../../../ui/controls/Card';
import { Figures } from '../../../../ui/readouts/Figures';
import { selectRows, useThrottledStore } from '../../../../ui/training/pacing';
import { bredLayout } from '../../model/levels/evolving/edits';
import type { PlatformerTypes } from '../../model/types';
import { PoolLevel } from './PoolLevel';
import '../../../../ui/analysis/analysis.css';
import './pool.css';

type Pool = Answer<PlatformerTypes, 'pool'>;

const SHOWN = 4;
/** Slow enough to aim at a level. */
const REFRESH_MS = 1500;

const CHART: ChartSpec = {
  title: 'Obstacles and edits of the levels in the pool, by generation',
  xLabel: 'Generation',
  yLabel: 'Obstacles a level',
  rightLabel: 'Edits a level',
  gaps: true,
  series: [
    { label: 'Obstacles', colour: COLOURS.enemy, width: 2 },
    { label: 'Edits', colour: '--accent', width: 1.5, dashed: true, right: true },
  ],
};

export default function PoolPanel({ training }: { readonly training: Training<PlatformerTypes> }) {
  const body = useRef<HTMLDivElement>(null);
  const inSight = useInSight(body);
  const [isAimedAt, setAimedAt] = useState(false);
  const pool = usePool(training, inSight && !isAimedAt);
  const rows = useThrottledStore(training.store, selectRows<PlatformerTypes['row']>, inSight);
  const data = useMemo((): ChartData => {
    const latest = rows.at(-1)?.generation ?? 0;
    const shown = rows.filter(({ generation }) => generation % strideFor(latest) === 0 || generation === latest);
    return {
      x: shown.map(({ generation }) => generation),
      series: [shown.map((row) => row.poolObstacles ?? null), shown.map((row) => row.poolEdits ?? null)],
    };
  }, [rows]);
  const failed = pool?.cases.filter(({ reach }) => reach < 1) ?? [];
  const shown = failed
    .toSorted((a, b) => b.edits.length - a.edits.length)
    .filter(({ seed }, index, all) => all.findIndex((other) => other.seed === seed) === index)
    .slice(0, SHOWN);
  const { poolEdits, poolObstacles } = rows.at(-1) ?? {};

  function watch({ champion, settings }: Pool, bred: BredCase): void {
    const level = encodeLevel(bredLayout(bred, settings.levelStyle));
    const { generation } = birthOf(champion.id);
    const cast = { generation, champion, settings: { ...settings, level, levelsPerGeneration: 0 } };
    void training.visit(cast, `Champion ${individualName(champion.id)} on a level from the pool.`);
    training.setPaused(false);
  }

  return (
    <Card title="Evolving levels" aside="Bred against the champion" className="analysis">
      <div ref={body} className="analysis-pair">
        <div className="analysis-stack">
          <Figures
            figures={[
              { label: 'Unbeaten', value: pool && String(failed.length), unit: `of ${pool?.cases.length}` },
              { label: 'Obstacles', value: poolObstacles == null ? null : decimal(poolObstacles, 1), unit: 'a level' },
              { label: 'Edits', value: poolEdits == null ? null : decimal(poolEdits, 1), unit: 'a level' },
            ]}
          />
          <Chart spec={CHART} data={data} />
        </div>
        <div className="analysis-stack">
          <ul
            className="pool-levels"
            aria-label="Levels to watch"
            onPointerEnter={() => setAimedAt(true)}
            onPointerLeave={() => setAimedAt(false)}
          >
            {pool &&
              shown.map((bred, place) => (
                <li key={place}>
                  <PoolLevel bred={bred} style={pool.settings.levelStyle} onWatch={() => watch(pool, bred)} />
                </li>
              ))}
          </ul>
          <p className="analysis-note">
            {shown.length > 0
              ? 'The most edited levels that the champion failed when it last tried. Stripes mark the edits.'
              : 'The pool holds no level that the champion fails.'}{' '}
            Obstacles are enemies, pits and steps up.
          </p>
        </div>
      </div>
    </Card>
  );
}

/** The latest pool. It is asked for again now and then, while `live` and the run has gone on. */
function usePool({ store, analysis }: Training<PlatformerTypes>, live: boolean): Pool | null {
  const serial = useStore(store, (state) => state.serial);
  const [held, setHeld] = useState<{ serial: number; pool: Pool } | null>(null);
  useEffect(() => {
    if (!live) return;
    const asking = new AbortController();
    let asked = 0;
    const ask = (): void => {
      const { generations } = store.getState();
      if (generations === asked) return;
      asked = generations;
      analysis({ signal: asking.signal })
        .ask('pool', null)
        .then((pool) => asking.signal.aborted || setHeld({ serial, pool }))
        // This fails only if it is no longer wanted or the trainer is gone, which the page shows by itself.
        .catch(() => {});
    };
    ask();
    const timer = setInterval(ask, REFRESH_MS);
    return () => {
      clearInterval(timer);
      asking.abort();
    };
  }, [store, analysis, serial, live]);
  return held?.serial === serial ? held.pool : null;
}
