import { isVector } from '../../core/neural/genome';
import { optimizerOf } from '../../core/optimizers/optimizers';
import { birthOf, individualName } from '../../core/training/individual';
import { isFresh, unitOf } from '../../core/training/metric';
import type { Birth } from '../../core/training/why';
import { formatScore } from '../readouts/score';
import type { TaskOutline } from '../training/outline';
import { Step } from './Step';
import { describeFounder, parentName } from './words';

interface MakingProps {
  readonly task: TaskOutline;
  readonly birth: Birth;
  onOpen(id: number): void;
}

/** How an agent came to be, if its optimiser cannot tell that draw by draw. */
export function Making({ task, birth, onOpen }: MakingProps) {
  const { agent, settings, founder, optimised, parents } = birth;
  if (founder && !optimised) return <p>{describeFounder(task, birth)}</p>;
  const { label, method, describeChild } = optimizerOf(settings);
  const [title, rule] = optimised
    ? [label, method]
    : ['Bred from the grid', 'This whole generation was made from the holder of one cell, in place of the usual way.'];

  function story(): string {
    if (founder)
      return 'This agent was drawn at random, and owes nothing to any earlier one. Whatever it does well is luck.';
    const own = optimised && describeChild?.(birthOf(agent.id).place, settings, isFresh(task.metric, settings));
    if (own) return own;
    if (parents.length === 0)
      return 'It was made from what the search had learned so far, and has no parents of its own.';
    if (parents.length === 1) return 'It has one parent, and no genes from any other.';
    return isVector(agent.genome) ? 'It has two parents.' : 'It mixes two parents, and has the shape of parent A.';
  }

  return (
    <Step title={title} rule={rule}>
      <p>{story()}</p>
      {parents.length > 0 && (
        <ul className="why-legend" aria-label="Chosen parents">
          {parents.map(({ id, score }, side) => (
            <li key={id}>
              <b>{parentName(side, parents.length)}</b>
              <button type="button" className="why-link" title="Explain this agent" onClick={() => onOpen(id)}>
                {individualName(id)}
              </button>
              scored {formatScore(score, unitOf(task.metric, settings))}
            </li>
          ))}
        </ul>
      )}
    </Step>
  );
}
