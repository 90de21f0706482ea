import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { isVector } from '../../core/neural/genome';
import { individualName } from '../../core/training/individual';
import { noveltyOf } from '../../core/training/rules';
import { AnswerProgress } from '../analysis/AnswerProgress';
import { Icon } from '../controls/Icon';
import { Ancestry } from './Ancestry';
import { useAbout, type WhyProps } from './about';
import { Connections } from './Connections';
import { Genes } from './Genes';
import { Making } from './Making';
import { Selection } from './Selection';
import { Trial } from './Trial';
import { describeLife } from './words';
import '../controls/controls.css';
import './WhyPanel.css';

/** The optimiser, told through the birth of one agent: the champion on the stage, or any of its relatives. */
export function WhyPanel({ training, task }: WhyProps) {
  const serial = useStore(training.store, (state) => state.serial);
  const staged = useStore(training.store, (state) => state.scene?.champion.id);
  if (staged === undefined) return <p className="analysis-note">Waiting for a champion to take the stage.</p>;
  return <Story key={serial} training={training} task={task} staged={staged} />;
}

function Story({ training, task, staged }: WhyProps & { readonly staged: number }) {
  // The agents that the person has gone through. Training does not move it.
  const [trail, setTrail] = useState([staged]);
  // A generation that the person picks for replay does.
  const picked = useStore(training.store, ({ visit, scene }) =>
    visit && !visit.cast.champion && scene?.generation === visit.cast.generation ? scene.champion.id : null,
  );
  const [followed, setFollowed] = useState(picked);
  if (picked !== followed) {
    setFollowed(picked);
    if (picked !== null) setTrail([picked]);
  }
  const heading = useRef<HTMLHeadingElement>(null);
  const id = trail[trail.length - 1];
  const answer = useAbout(training, 'birth', id);
  const birth = answer.value;

  const go = (next: number[]): void => {
    setTrail(next);
    // The button that was pressed is about to go.
    heading.current?.focus({ preventScroll: true });
  };
  const open = (relative: number): void => {
    if (relative !== id) go([...trail, relative]);
  };

  return (
    <div className="why" aria-busy={answer.busy}>
      <header className="why-head">
        <h3 ref={heading} tabIndex={-1}>
          Agent {individualName(id)}
        </h3>
        {trail.length > 1 && (
          <button type="button" className="button" onClick={() => go(trail.slice(0, -1))}>
            <Icon name="stepBack" />
            Back to {individualName(trail[trail.length - 2])}
          </button>
        )}
        <button type="button" className="button" disabled={staged === id} onClick={() => go([staged])}>
          {staged === id ? 'This one is on the stage' : 'Explain the one on the stage'}
        </button>
        <AnswerProgress answer={answer} doing="Recomputing its birth" />
        {!answer.busy && birth?.agent.id !== id && (
          <button type="button" className="button" onClick={answer.again}>
            Try again
          </button>
        )}
      </header>
      {birth && (
        <div className="why-steps" inert={birth.agent.id !== id}>
          <p>{describeLife(task, birth)}</p>
          {birth.mating ? (
            <>
              <Selection mating={birth.mating} onOpen={open} />
              {noveltyOf(birth.settings) > 0 && (
                <p className="analysis-note">
                  With novelty on, the scores in selection are those that the search was told, and not the task's own.
                </p>
              )}
              <Genes key={birth.agent.id} task={task} birth={birth} mating={birth.mating} />
            </>
          ) : (
            <Making task={task} birth={birth} onOpen={open} />
          )}
          {birth.parents.length > 0 && !isVector(birth.agent.genome) && <Connections task={task} birth={birth} />}
          <Trial training={training} task={task} birth={birth} />
          {birth.parents.length > 0 && <Ancestry training={training} task={task} birth={birth} onOpen={open} />}
        </div>
      )}
    </div>
  );
}
