import { hasFormula } from '../../core/formula/progress';
import { optimizerOf } from '../../core/optimizers/optimizers';
import type { Settings } from '../../core/settings';
import { birthOf, type Champion, individualName } from '../../core/training/individual';
import { noveltyOf } from '../../core/training/rules';
import type { Birth } from '../../core/training/why';
import { COLOURS, rivalColour } from '../../render/palette';
import { Icon } from '../controls/Icon';
import type { WhyProps } from './about';
import { ScoreBar } from './ScoreBar';
import { Step } from './Step';
import { describeOutcome, parentName } from './words';

/** How the agent did beside its parents, and the way to watch that. */
export function Trial({ training, task, birth }: WhyProps & { readonly birth: Birth }) {
  const { agent, mating, founder, settings } = birth;
  const name = individualName(agent.id);
  const { generation } = birthOf(agent.id);
  const parents = birth.parents.map((champion, side, all) => ({ label: parentName(side, all.length), champion }));
  const bred = parents.length > 0;
  const unmutated = mating && {
    label: 'Before mutation',
    champion: { ...agent, score: mating.blendedScore, genome: mating.blended },
  };
  const others = unmutated ? [...parents, unmutated] : parents;
  const fresh = task.metric.cases?.(settings).fresh ?? 0;
  const rows = [
    ...(fresh > 1 ? parents : others).map(({ label, champion }, index) => ({
      label,
      score: champion.score,
      colour: rivalColour(index),
    })),
    {
      label: `${bred ? 'Child' : founder ? 'Founder' : 'Agent'} ${name}`,
      score: agent.score,
      colour: COLOURS.champion,
    },
  ];
  const full = Math.max(...rows.map(({ score }) => score));

  const replay = (rivals: readonly { label: string; champion: Champion }[], line: string): void => {
    void training.visit({ generation, champion: agent, rivals }, line);
    training.setPaused(false);
  };
  const kin = parents.length > 1 ? 'its parents' : 'its parent';
  const names = parents.map(({ champion }) => individualName(champion.id)).join(' and ');
  const beside = `Agent ${name} beside ${kin}, ${names}`;
  const tried = hasFormula(settings)
    ? `It tried the task, and was scored by the formula ${settings.fitness}.`
    : (task.describeTrial?.(settings) ?? 'It tried the task and earned a score.');

  return (
    <Step title="Evaluation" rule={`${tried} ${describeLesson(settings)}`}>
      <div className="analysis-pair">
        <ul className="why-scores why-outcome" aria-label="Scores">
          {rows.map(({ label, score, colour }) => (
            <li key={label}>
              <span>{label}</span>
              <ScoreBar score={score} full={full} colour={colour} />
            </li>
          ))}
        </ul>
        <div className="analysis-stack">
          {bred && (
            <p>
              {fresh > 0
                ? 'Each generation is tried on new cases, so part of any gap is luck.'
                : describeOutcome(birth)}
            </p>
          )}
          <div className="analysis-row">
            <button
              type="button"
              className="button primary"
              onClick={() => replay(parents, bred ? `${beside}.` : `Agent ${name}${founder ? ', a founder' : ''}.`)}
            >
              <Icon name="play" />
              {bred ? `Replay with ${kin}` : 'Replay it'}
            </button>
            {mating && (
              <button
                type="button"
                className="button"
                onClick={() => replay(others, `${beside}, and itself before mutation.`)}
              >
                Replay it unmutated too
              </button>
            )}
          </div>
        </div>
      </div>
    </Step>
  );
}

/** What the optimiser takes from a trial. */
function describeLesson(settings: Settings): string {
  const { needs } = optimizerOf(settings);
  if (needs === 'spots') return 'The search goes by where it ended.';
  if (needs === 'grid') return 'It takes the cell that its behaviour falls in, if it beats the holder.';
  const novelty = noveltyOf(settings);
  if (novelty === 1) return 'The search is told only how unlike the others it behaved.';
  if (novelty > 0) return 'The search is told a blend of that score and how unlike the others it behaved.';
  return 'That score is all that the algorithm ever learns about how it did.';
}
