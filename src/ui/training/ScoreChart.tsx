import { useMemo } from 'react';
import { useStore } from 'zustand';
import { hasFormula, withoutFormula } from '../../core/formula/progress';
import { OPTIMIZERS } from '../../core/optimizers/optimizers';
import { type Recipe, settingsAt } from '../../core/recipe';
import type { LabRules, Settings } from '../../core/settings';
import { nameChange } from '../../core/training/change-words';
import type { LabTypes } from '../../core/training/lab-types';
import { FORMULA_UNIT, type Metric, rowsMeasuring } from '../../core/training/metric';
import type { Origin, OriginRow } from '../../core/training/origin';
import { COLOURS } from '../../render/palette';
import type { Training } from '../../store/training';
import { Chart } from '../chart/Chart';
import {
  type ChartData,
  type ChartSpec,
  type Level,
  type Mark,
  type Series,
  strideFor,
  type Values,
} from '../chart/chart-data';
import { selectRows, useThrottledStore } from './pacing';

const ORIGINAL_SERIES: readonly Series[] = [
  { label: 'Original best', colour: '--ink', width: 2, dashed: true },
  { label: 'Original median', colour: '--edge', width: 1, dashed: true },
];

const PROGRESS_SERIES: readonly Series[] = [
  { label: 'Progress of the best', colour: '--accent', width: 2, dashed: [2, 3], right: true },
  { label: 'Original progress', colour: '--muted', width: 1.5, dashed: [2, 3], right: true },
];

interface ScoreChartProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly metric: Metric<L['settings']>;
  /** The progress that counts as success. */
  readonly goal?: number;
  /** The generation to mark as chosen. */
  readonly picked?: number;
  onPick?(generation: number): void;
}

/**
 * A run's scores by generation, with its stretches of stagnation, its changes of settings, and the run it forked from.
 * It draws only the quantity that the picked generation measures, or else the latest. Once a formula has scored,
 * progress runs beside it on an axis of its own, across every change of formula.
 */
export function ScoreChart<L extends LabTypes>({ training, metric, goal, picked, onPick }: ScoreChartProps<L>) {
  const rows = useThrottledStore(training.store, selectRows);
  const recipe = useStore(training.store, (state) => state.recipe);
  const origin = useStore(training.store, (state) => state.origin);
  const settings = settingsAt(recipe, picked ?? rows.at(-1)?.generation ?? 0);
  const quantity = metric.quantity(settings);
  const ownQuantity = metric.quantity(withoutFormula(settings));
  const yLabel = hasFormula(settings) ? `Formula (${FORMULA_UNIT})` : `${quantity} (${metric.unit})`;
  const showsProgress = [rows, origin?.rows ?? []].some((each) => each.some((row) => row.progress !== undefined));
  const rightLabel = showsProgress ? `Progress (${metric.unit})` : undefined;
  const optimizers = [
    recipe.settings.optimizer,
    ...recipe.changes.flatMap(({ key, value }) => (key === 'optimizer' ? value : [])),
  ];
  const ticksLabel = [...new Set(optimizers.flatMap((name) => OPTIMIZERS[String(name)].boostLabel ?? []))].join(' / ');
  const forked = origin !== null;
  const spec = useMemo(
    (): ChartSpec => ({
      title: `${yLabel} by generation`,
      xLabel: 'Generation',
      yLabel,
      rightLabel,
      series: [
        { label: forked ? 'Fork best' : 'Best', colour: COLOURS.champion, width: 2.5 },
        { label: forked ? 'Fork median' : 'Median', colour: '--muted', width: 1.25 },
        ...(forked ? ORIGINAL_SERIES : []),
        ...(rightLabel ? PROGRESS_SERIES.slice(0, forked ? 2 : 1) : []),
      ],
      band: { label: 'Middle half', colour: `${COLOURS.ghost}55` },
      ticksLabel,
      gaps: true,
    }),
    [yLabel, rightLabel, forked, ticksLabel],
  );
  const data = useMemo((): ChartData => {
    const { changes } = recipe;
    const own = byGeneration(rowsMeasuring(quantity, metric, recipe, rows));
    const theirs = { ...recipe, changes: origin?.changes ?? changes };
    const original = byGeneration(rowsMeasuring(quantity, metric, theirs, origin?.rows ?? []));
    const ends = [rows, origin?.rows ?? []].map((each) => each.at(-1)?.generation ?? 0);
    const stride = strideFor(Math.max(...ends));
    const x = [...new Set([...rows, ...(origin?.rows ?? [])].map(({ generation }) => generation))]
      .filter((generation) => generation % stride === 0 || ends.includes(generation))
      .sort((a, b) => a - b);
    const column = (key: 'best' | 'median' | 'low' | 'high'): Values => x.map((at) => own.get(at)?.[key] ?? null);
    const originals = origin
      ? (['best', 'median'] as const).map((key) =>
          x.map((at) => (at < origin.generation ? null : (original.get(at)?.[key] ?? null))),
        )
      : [];
    const ownMetric = { quantity: (each: L['settings']) => metric.quantity(withoutFormula(each)) };
    const progressIn = (of: typeof recipe, all: readonly OriginRow[], first: number): Values => {
      const found = byGeneration(rowsMeasuring(ownQuantity, ownMetric, of, all));
      return x.map((at) => (at < first ? null : (found.get(at)?.progress ?? found.get(at)?.best ?? null)));
    };
    const progress = showsProgress
      ? [progressIn(recipe, rows, 0), ...(origin ? [progressIn(theirs, origin.rows, origin.generation)] : [])]
      : [];
    const level: Level | undefined =
      goal === undefined
        ? undefined
        : { y: goal, label: showsProgress ? 'Progress to finish' : 'Goal', colour: COLOURS.goal };
    return {
      x,
      series: [column('best'), column('median'), ...originals, ...progress],
      band: { low: column('low'), high: column('high') },
      ticks: rows.filter((row, index) => row.boosted && !rows[index - 1]?.boosted).map((row) => row.generation),
      marks: marksOf(training.rules, recipe, (rows.at(-1)?.generation ?? -1) + 1, origin),
      level,
      picked,
    };
  }, [rows, recipe, quantity, ownQuantity, showsProgress, metric, goal, training, origin, picked]);
  return <Chart spec={spec} data={data} onPick={onPick} />;
}

function byGeneration<R extends { readonly generation: number }>(rows: readonly R[]): Map<number, R> {
  return new Map(rows.map((row) => [row.generation, row]));
}

function marksOf<S extends Settings>(
  rules: LabRules<S>,
  recipe: Recipe<S>,
  next: number,
  origin: Origin | null,
): Mark[] {
  return recipe.changes
    .filter(({ generation }) => generation <= next)
    .map((change) => {
      const fork = change.generation - 1 === origin?.generation ? 'Fork: ' : '';
      const { label, kind } = rules.table.rows[change.key];
      // Plain words would run on from the label, as in "Level your own".
      const colon = kind === 'text' ? ':' : '';
      return { x: change.generation, label: `${fork}${label}${colon} ${nameChange(rules, recipe, change)}` };
    });
}
