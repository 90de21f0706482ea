import { useId, useState } from 'react';
import { useStore } from 'zustand';
import { contestOf } from '../../core/experiment/contest';
import type { ExperimentLab, Guess, Guide } from '../../core/experiment/guide';
import { seedsFrom } from '../../core/experiment/plan';
import { quote } from '../../core/input-error';
import type { LabTypes } from '../../core/training/lab-types';
import { plural } from '../../core/words';
import { formatLink } from '../../persistence/link';
import type { Training } from '../../store/training';
import { showStage } from '../layout/scroll';
import { CompareForm } from './CompareForm';
import { useExperiment } from './experiment';
import { useExperimentLabs } from './experiment-labs';
import { GuideTile } from './GuideTile';
import { Outcome } from './Outcome';
import './ExperimentsPanel.css';

const BENCHMARK_RUNS = 8;
const BENCHMARK_LENGTHS = [5, 10, 25, 50, 100, 200];
const USUAL_LENGTH = 50;

interface ExperimentsPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The guided experiment that the page's link names. */
  readonly linked: string | null;
}

export function ExperimentsPanel<L extends LabTypes>({ training, linked }: ExperimentsPanelProps<L>) {
  const id = useId();
  const labs = useExperimentLabs();
  const { lab } = training.rules;
  const settings = useStore(training.store, (state) => state.settings);
  const [generations, setGenerations] = useState(USUAL_LENGTH);
  const [comparing, setComparing] = useState(false);
  const experiment = useExperiment(lab);
  const seed = useStore(training.store, (state) => state.recipe.seed);
  const seeds = (count: number): number[] => seedsFrom(seed, count);
  const guides = [
    { lab: labs[lab], guide: contestOf(labs[lab], settings) },
    ...Object.values(labs).flatMap((lab) => lab.guides.map((guide) => ({ lab, guide }))),
  ];
  const watch = (): void => {
    training.setPace('turbo');
    showStage();
  };

  const startGuide = ({ rules, unseen }: ExperimentLab, guide: Guide, guess: Guess): void => {
    const { question, variants, budget, measure } = guide;
    const plan = { lab: rules.lab, variants, seeds: seeds(guide.seeds), length: { budget } };
    void experiment.start({
      title: question,
      plan: measure === 'unseen' ? { ...plan, unseen } : plan,
      measure,
      guided: { guide, guess },
    });
  };
  const benchmark = (): void => {
    const variants = [{ name: 'Benchmark', settings }];
    const plan = { lab, variants, seeds: seeds(BENCHMARK_RUNS), length: { generations } };
    void experiment.start({ title: `A benchmark of ${plural(generations, 'generation')}`, plan, measure: 'best' });
  };

  return (
    <>
      <p className="analysis-note">
        One run says little, as results vary widely by seed. Pick your guess, and the answer is measured here and now.
      </p>
      {linked !== null && !guides.some(({ guide }) => guide.name === linked) && (
        <p className="input-error" role="alert">
          There is no experiment {quote(linked)}. They are: {guides.map(({ guide }) => guide.name).join(', ')}.
        </p>
      )}
      <div className="experiment-tiles">
        {guides.map(({ lab, guide }) => (
          <GuideTile
            key={guide.name}
            lab={lab.rules.lab}
            guide={guide}
            linked={guide.name === linked}
            guess={experiment.study?.guided?.guide.name === guide.name ? experiment.study.guided.guess : null}
            watchLink={formatLink(lab.rules, {
              seed,
              settings: guide.variants[guide.variants.length - 1].settings,
              changes: [],
            })}
            onWatch={watch}
            onGuess={(guess) => startGuide(lab, guide, guess)}
          />
        ))}
        <div className="experiment-tile">
          <h3>Ask your own</h3>
          <div className="experiment-benchmark">
            <button type="button" className="button" onClick={benchmark}>
              Benchmark {BENCHMARK_RUNS} runs
            </button>
            <select
              className="input"
              aria-label="Generations each"
              value={generations}
              onChange={({ target }) => setGenerations(Number(target.value))}
            >
              {BENCHMARK_LENGTHS.map((length) => (
                <option key={length} value={length}>
                  {plural(length, 'generation')}
                </option>
              ))}
            </select>
          </div>
          <button
            type="button"
            className="button"
            aria-expanded={comparing}
            aria-controls={`${id}-form`}
            onClick={() => setComparing(!comparing)}
          >
            Compare settings
          </button>
        </div>
      </div>
      <div id={`${id}-form`} hidden={!comparing}>
        <CompareForm lab={labs[lab]} present={settings} seeds={seeds} onStart={experiment.start} />
      </div>
      {experiment.study && <Outcome experiment={experiment} study={experiment.study} />}
    </>
  );
}
