import { useState } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import type { LabTypes } from '../../core/training/lab-types';
import { comparable, FORMULA_UNIT, type Metric } from '../../core/training/metric';
import type { Row } from '../../core/training/row';
import { COLOURS, rivalColour } from '../../render/palette';
import type { Training } from '../../store/training';
import type { Cast } from '../../workers/analysis';
import { formatScore } from '../readouts/score';
import { ascending, leapsOf, MAX_RACERS, spreadOf } from './racers';

interface RaceFormProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly rows: readonly Row[];
  readonly chosen: number | null;
  readonly metric: Metric<L['settings']>;
}

const LIST_FORMAT = new Intl.ListFormat('en-GB');

const labelOf = (generation: number): string => `Gen ${generation}`;

export function RaceForm<L extends LabTypes>({ training, rows, chosen, metric }: RaceFormProps<L>) {
  // Until the person picks, the offer follows the run. From then on it holds still.
  const [own, setOwn] = useState<{ picked: number[]; offered: number[] } | null>(null);
  const [raced, setRaced] = useState<Cast<L> | null>(null);
  const spread = spreadOf(rows.at(-1)?.generation ?? 0);
  const recipe = useStore(training.store, (state) => state.recipe);
  const leaps = leapsOf(
    rows,
    MAX_RACERS - 1,
    (before, after) =>
      !recipe.changes.some(({ generation }) => generation > before && generation <= after) ||
      comparable(metric, settingsAt(recipe, before), settingsAt(recipe, after)),
  );
  const picked = own?.picked ?? spread;
  const offered = ascending([
    ...(own?.offered ?? [...spread, ...leaps]),
    ...picked,
    ...(chosen === null ? [] : [chosen]),
  ]);
  const pick = (generations: number[]): void => setOwn({ picked: ascending(generations), offered });
  const reset = (generations: number[]): void => setOwn({ picked: generations, offered: [...spread, ...leaps] });

  const race = async (): Promise<void> => {
    const generation = picked[picked.length - 1];
    const earlier = picked.slice(0, -1);
    const cast = { generation, rivals: earlier.map((each) => ({ label: labelOf(each), generation: each })) };
    pick(picked);
    const others = `${earlier.length === 1 ? 'that' : 'those'} of ${LIST_FORMAT.format(earlier.map(String))}`;
    const staging = training.visit(cast, `The champion of generation ${generation} races ${others}.`);
    training.setPaused(false);
    await staging;
    setRaced(cast);
  };

  return (
    <div className="analysis-stack">
      <h3>Race generations</h3>
      <p className="analysis-note">
        Pick 2 to {MAX_RACERS} generations. ↑ marks the biggest leaps of the best score. Replay any other to add it
        here.
      </p>
      <fieldset className="analysis-row" aria-label="Generations to race">
        {offered.map((generation) => (
          <label key={generation} className="racer">
            <input
              type="checkbox"
              aria-label={`${labelOf(generation)}${leaps.includes(generation) ? ', a leap' : ''}`}
              checked={picked.includes(generation)}
              disabled={picked.length >= MAX_RACERS && !picked.includes(generation)}
              onChange={({ target }) =>
                pick(target.checked ? [...picked, generation] : picked.filter((each) => each !== generation))
              }
            />
            {generation}
            {leaps.includes(generation) && <small>↑</small>}
          </label>
        ))}
      </fieldset>
      <div className="analysis-row">
        <button type="button" className="button primary" disabled={picked.length < 2} onClick={race}>
          Race
        </button>
        <button type="button" className="button" onClick={() => reset(spread)}>
          Pick a spread
        </button>
        <button type="button" className="button" disabled={leaps.length === 0} onClick={() => reset([0, ...leaps])}>
          Pick the leaps
        </button>
      </div>
      {raced && <Standings training={training} cast={raced} unit={metric.unit} />}
    </div>
  );
}

function Standings<L extends LabTypes>({
  training,
  cast,
  unit,
}: {
  training: Training<L>;
  cast: Cast<L>;
  unit: string;
}) {
  const scene = useStore(training.store, (state) => (state.visit?.cast === cast ? state.scene : null));
  const rivals = useStore(training.store, (state) => state.rivals);
  if (!scene || rivals.length === 0) return null;
  const racers = [
    ...rivals.map((rival, index) => ({ ...rival, colour: rivalColour(index) })),
    { label: labelOf(scene.generation), scene, colour: COLOURS.champion },
  ];
  return (
    <ol className="standings" aria-label="Result of the race">
      {racers
        .toSorted((a, b) => b.scene.champion.score - a.scene.champion.score)
        .map((racer) => (
          <li key={racer.label}>
            <i style={{ background: racer.colour }} />
            <b>{racer.label}</b> {formatScore(racer.scene.champion.score, racer.scene.formula ? FORMULA_UNIT : unit)}
          </li>
        ))}
    </ol>
  );
}
