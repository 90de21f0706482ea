import { birthOf } from '../../core/training/individual';
import type { Birth } from '../../core/training/why';
import { counted } from '../../core/words';
import type { PlatformerSettings } from '../../labs/platformer/model/settings';
import { Step } from './Step';
import { describeFounder } from './words';

/** How an agent came to be, if no genetic algorithm bred it. */
export function Making({ birth }: { readonly birth: Birth<PlatformerSettings> }) {
  const { generation, place } = birthOf(birth.agent.id);
  const { optimizer, population, mutationStrength, levelsPerGeneration } = birth.settings;
  if (generation === 0) return <p>{describeFounder(birth)}</p>;
  if (optimizer === 'random') {
    return (
      <Step title="Random search" rule="The best so far stays, and all the others are drawn anew each generation.">
        <p>It owes nothing to any earlier agent. Whatever it does well is luck, which makes this the baseline.</p>
      </Step>
    );
  }
  if (optimizer === 'archive') {
    return (
      <Step
        title="Archive search"
        rule="The archive keeps the newest brain for each spot where an attempt ended. Those from the furthest spots are copied most."
      >
        <p>
          {birth.founder
            ? 'The search had got no further for too long, so it emptied the archive and began again. This agent was drawn at random for that new start.'
            : `It is a copy of one brain from the archive, with some genes nudged by a typical size (σ) of ${mutationStrength}. There was no tournament and no crossover.`}
        </p>
      </Step>
    );
  }
  return (
    <Step
      title="CMA-ES"
      rule={`CMA-ES keeps a bell curve over brains. Each generation it draws ${counted(population - 1, 'sample')} from it, moves its centre towards the better half, and adapts its width for each gene.`}
    >
      <p>
        {place > 0
          ? 'This agent is one of those samples: the centre, with a random nudge to every gene. It has no parents of its own.'
          : 'This agent is the centre itself, with no nudge: the best guess of the search so far. It has no parents of its own.'}
        {place === 0 &&
          levelsPerGeneration > 0 &&
          ' It stands as champion even when a sample scores more, as the top score on a few levels is largely luck.'}
      </p>
    </Step>
  );
}
