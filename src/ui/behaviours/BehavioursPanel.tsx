import { useRef } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { BehaviourMap } from '../../core/training/questions';
import { noveltyOf } from '../../core/training/rules';
import type { Turn } from '../../core/turn';
import { grouped } from '../../core/words';
import type { Training } from '../../store/training';
import { AnswerProgress } from '../analysis/AnswerProgress';
import { useFollowing } from '../analysis/follow';
import { GenerationPicker } from '../analysis/GenerationPicker';
import type { Timeline } from '../analysis/timeline';
import { type Backdrop, BehaviourPlot } from './BehaviourPlot';
import './behaviours.css';

export interface BehavioursPanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly timeline: Timeline;
  /** For a task whose behaviours are places: what they are drawn over. */
  backdrop?(turn: Turn<L['settings']>): Backdrop;
}

/** Where a generation's agents have been, and the archive that their novelty is measured against. */
export function BehavioursPanel<L extends LabTypes>({ training, timeline, backdrop }: BehavioursPanelProps<L>) {
  const box = useRef<HTMLDivElement>(null);
  const { chosen } = timeline;
  const answer = useFollowing(
    training,
    box,
    (analysis) => analysis.ask('behaviours', chosen as never) as Promise<BehaviourMap<L['settings']>>,
    chosen,
  );
  const map = answer.value;
  const seed = useStore(training.store, (state) => state.recipe.seed);

  const ground = map && backdrop?.({ seed, generation: map.generation, settings: map.settings });
  return (
    <div ref={box} className="analysis-stack">
      <GenerationPicker timeline={timeline} latest={answer.latest} />
      <div className="analysis-row behaviours-head">
        <h3>Where agents have been{map && `, at generation ${grouped(map.generation)}`}</h3>
        {(chosen !== null || answer.failure) && <AnswerProgress answer={answer} doing="Recomputing it" />}
      </div>
      {map ? (
        <>
          <BehaviourPlot map={map} backdrop={ground ?? null} />
          <p className="analysis-note">
            {ground?.note ?? 'Each mark is how an agent behaved, whatever it scored.'} A larger disc is more agents.{' '}
            {noteOn(map)}
          </p>
        </>
      ) : (
        <p className="analysis-note">The first generation is still taking its turn.</p>
      )}
    </div>
  );
}

function noteOn({ settings, population }: BehaviourMap): string {
  const unknown = population.some((point) => point.some(Number.isNaN))
    ? ' This run was saved without some of its marks.'
    : '';
  return noveltyOf(settings) > 0
    ? `Those that are far from the others and from the archive are favoured. The archive keeps the most novel of each generation.${unknown}`
    : `Novelty plays no part here, so there is no archive of earlier agents.${unknown}`;
}
