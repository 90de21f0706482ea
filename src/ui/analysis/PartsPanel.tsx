import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import type { Ablation, Worth } from '../../core/training/ablation';
import type { LabTypes } from '../../core/training/lab-types';
import { unitOf } from '../../core/training/metric';
import { margin, plural } from '../../core/words';
import type { Training } from '../../store/training';
import type { TrainingState } from '../../store/training-state';
import type { Cast } from '../../workers/analysis';
import { formatScore } from '../readouts/score';
import type { TaskOutline } from '../training/outline';
import { AnswerProgress } from './AnswerProgress';
import { useAnswer } from './answer';
import './analysis.css';
import './PartsPanel.css';

export interface PartsPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** That of the lab's own score. */
  readonly unit: string;
  /** What a score is the mean of, such as "500 levels", if it is of more than what the stage shows. */
  meanOf?(settings: L['settings']): string | null;
  readonly Locator?: TaskOutline['Locator'];
}

/** A ranking, with the champion that it is of. */
interface Study<L extends LabTypes> extends Ablation {
  readonly cast: Cast<L>;
}

const MOST_NAMED = 3;
/** A longer list scrolls. */
const MOST_LISTED = 40;

/** Ranks the parts of the champion on the stage, and lets the person switch them off. */
export function PartsPanel<L extends LabTypes>({ training, unit, meanOf, Locator }: PartsPanelProps<L>) {
  const answer = useAnswer<L, Study<L>>(training);
  const hasScene = useStore(training.store, (state) => state.scene !== null);
  const study = answer.value;

  const rank = async (): Promise<void> => {
    const state = training.store.getState();
    const cast = castOnStage(state);
    if (!cast) return;
    if (!state.visit?.cast.off?.length) show(training, cast, []);
    await answer.ask(async (analysis) => ({ cast, ...(await analysis.ablate(cast)) }));
  };

  return (
    <div className="analysis-stack">
      <p className="analysis-note">
        The champion on the stage tries again without each sense and each neuron in turn. The score that it loses is
        what the part was worth. Parts that cost nothing alone may matter together: switch several off and see.
      </p>
      <div className="analysis-row">
        <button type="button" className={study ? 'button' : 'button primary'} disabled={!hasScene} onClick={rank}>
          Rank the parts
        </button>
        <AnswerProgress answer={answer} doing="Trying each part" />
      </div>
      {study && <Ranking training={training} study={study} unit={unit} meanOf={meanOf} Locator={Locator} />}
    </div>
  );
}

function Ranking<L extends LabTypes>({
  training,
  study,
  unit: own,
  meanOf,
  Locator,
}: PartsPanelProps<L> & { readonly study: Study<L> }) {
  const { cast, parts, score } = study;
  const playing = useStore(training.store, ({ visit }) =>
    visit && visit.cast.champion === cast.champion ? visit.cast : null,
  );
  const scored = useAnswer<L, { cast: Cast<L>; score: number }>(training);
  const rescore = useEffectEvent((cut: Cast<L>) =>
    scored.ask(async (analysis) => ({ cast: cut, score: await analysis.score(cut) })),
  );
  useEffect(() => {
    if (playing?.off?.length) void rescore(playing);
  }, [playing]);
  const recipe = useStore(training.store, (state) => state.recipe);
  const settings = { ...settingsAt(recipe, cast.generation), ...cast.settings };
  const unit = unitOf({ unit: own }, settings);
  const trials = meanOf?.(settings);
  const off = playing?.off ?? [];
  const largest = Math.max(...parts.map(({ loss }) => Math.abs(loss)));
  const idle = parts.filter(({ loss }) => loss === 0);
  const switchOff = (wanted: (part: Worth) => boolean): void => show(training, cast, parts.filter(wanted));

  return (
    <>
      <p className="parts-summary">
        The brain from generation {cast.generation} scores <b>{formatScore(score, unit)}</b> whole
        {trials && `, as a mean over ${trials}`}.{' '}
        {off.length > 0 ? (
          <>
            With {off.length} switched off it scores{' '}
            <b>{scored.value?.cast === playing ? formatScore(scored.value.score, unit) : '…'}</b>
            {trials && ' on the same levels. The stage shows just one level'}.
          </>
        ) : (
          'Tick a part to switch it off.'
        )}
      </p>
      <div className="analysis-row">
        <button
          type="button"
          className="button"
          disabled={idle.length === 0}
          onClick={() => show(training, cast, idle)}
        >
          Switch off the {idle.length} that cost nothing
        </button>
        <button type="button" className="button" onClick={() => show(training, cast, [])}>
          Switch all on
        </button>
      </div>
      <div className={parts.length > MOST_LISTED ? 'parts-scroll' : undefined}>
        <ol className="parts" aria-label="Parts, by the score lost without each">
          {parts.map(({ key, name, kind, loss, score: without }) => (
            <li key={key}>
              <label className={kind} title={`Scores ${formatScore(without, unit)} without it`}>
                <input
                  type="checkbox"
                  aria-label={`Switch off ${name}`}
                  checked={off.includes(key)}
                  onChange={({ target }) =>
                    switchOff((part) => (part.key === key ? target.checked : off.includes(part.key)))
                  }
                />
                <span className="part-name">
                  {Locator && <Locator nodes={[Number(key)]} settings={{ ...settings, ...cast.champion?.own }} />}
                  {name}
                </span>
                <span className={loss < 0 ? 'part-bar gain' : 'part-bar'}>
                  <i style={{ width: `${largest > 0 ? (100 * Math.abs(loss)) / largest : 0}%` }} />
                </span>
                <span className="part-loss">{describeLoss(score, without, unit)}</span>
              </label>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}

function describeLoss(whole: number, without: number, unit: string): string {
  if (whole === without) return 'no change';
  return `${whole > without ? 'loses' : 'gains'} ${margin(whole, without, 2)} ${unit}`;
}

/** The champion on the stage, with all its parts. */
function castOnStage<L extends LabTypes>({ scene, visit }: TrainingState<L>): Cast<L> | null {
  if (visit?.cast.off?.length) return { ...visit.cast, off: [] };
  return scene && { generation: scene.generation, champion: scene.champion, settings: visit?.cast.settings };
}

function show<L extends LabTypes>(training: Training<L>, cast: Cast<L>, off: readonly Worth[]): void {
  const names = off.length > MOST_NAMED ? plural(off.length, 'part') : off.map(({ name }) => name).join(', ');
  const state = off.length === 0 ? 'every part on' : `${names} switched off`;
  void training.visit(
    { ...cast, off: off.map(({ key }) => key) },
    `The brain from generation ${cast.generation}, with ${state}.`,
  );
}
