import type { Champion } from '../../core/training/individual';
import { birthOf, individualName } from '../../core/training/individual';
import type { Birth } from '../../core/training/why';
import type { PlatformerSettings } from '../../labs/platformer/model/settings';
import type { PlatformerTypes } from '../../labs/platformer/model/types';
import { COLOURS, rivalColour } from '../../render/palette';
import type { Training } from '../../store/training';
import { Icon } from '../controls/Icon';
import { ScoreBar } from './ScoreBar';
import { Step } from './Step';
import { describeOutcome, PARENT_NAMES } from './words';

interface TrialProps {
  readonly training: Training<PlatformerTypes>;
  readonly birth: Birth<PlatformerSettings>;
}

/** How the agent did beside its parents, and the way to watch that. */
export function Trial({ training, birth: { agent, mating, founder, settings, comparable } }: TrialProps) {
  const name = individualName(agent.id);
  const { generation } = birthOf(agent.id);
  const parents = mating?.contests.map(({ winner }, side) => ({ label: PARENT_NAMES[side], champion: winner })) ?? [];
  const unmutated = mating && {
    label: 'Before mutation',
    champion: { id: agent.id, score: mating.blendedScore, genome: mating.blended },
  };
  const others = unmutated ? [...parents, unmutated] : [];
  const levels = settings.levelsPerGeneration;
  const tried = levels > 1 ? `${levels} fresh levels and earned, on average,` : 'the level and earned';
  const learned =
    settings.optimizer === 'archive'
      ? 'The archive notes only where it ended.'
      : 'That score is all that the algorithm ever learns about it.';
  const role = mating ? 'Child' : founder ? 'Founder' : 'Agent';
  const rows = [
    // The unmutated blend is tried on one level only, which does not compare with a mean.
    ...(levels > 1 ? parents : others).map(({ label, champion }, index) => ({
      label,
      score: champion.score,
      colour: rivalColour(index),
    })),
    { label: `${role} ${name}`, score: agent.score, colour: COLOURS.champion },
  ];
  const full = Math.max(...rows.map(({ score }) => score));

  const replay = (rivals: readonly { label: string; champion: Champion }[], line: string): void => {
    void training.visit({ generation, champion: agent, rivals }, line);
    training.setPaused(false);
  };
  const names = parents.map(({ champion }) => individualName(champion.id)).join(' and ');
  const beside = `Agent ${name} beside its parents, ${names}`;

  return (
    <Step title="Evaluation" rule={`It tried ${tried} a point for each tile, plus up to 1 for speed. ${learned}`}>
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
          {mating && (
            <p>
              {levels > 0
                ? 'Its parents were scored on other levels, so part of any gap is luck.'
                : describeOutcome(agent.score, mating, comparable)}
            </p>
          )}
          <div className="analysis-row">
            <button
              type="button"
              className="button primary"
              onClick={() => replay(parents, mating ? `${beside}.` : `Agent ${name}${founder ? ', a founder' : ''}.`)}
            >
              <Icon name="play" />
              {mating ? 'Replay with its parents' : 'Replay it'}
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
