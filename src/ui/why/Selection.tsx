import { sum } from '../../core/statistics';
import { individualName } from '../../core/training/individual';
import type { Contest, Mating } from '../../core/training/why';
import { counted, grouped } from '../../core/words';
import { COLOURS, rivalColour } from '../../render/palette';
import { ScoreBar } from './ScoreBar';
import { Step } from './Step';
import { formatScore, PARENT_NAMES } from './words';

interface SelectionProps {
  readonly mating: Mating;
  onOpen(id: number): void;
}

/** How an agent's parents were picked. */
export function Selection({ mating, onOpen }: SelectionProps) {
  const { contests, field, crossed } = mating;
  const [first, second] = contests;
  return (
    <Step title="Selection" rule={ruleOf(mating)}>
      <div className="analysis-pair">
        {(crossed ? ([0, 1] as const) : ([0] as const)).map((side) => (
          <Tournament key={side} contest={contests[side]} side={side} field={field} onOpen={onOpen} />
        ))}
      </div>
      {!crossed && <p>This child had no crossover. It is a copy of one parent, so only mutation can add anything.</p>}
      {crossed && first.winner.id === second.winner.id && (
        <p>One agent was picked twice. Crossing it with itself gives a copy, so only mutation can add anything.</p>
      )}
    </Step>
  );
}

function ruleOf({ selection, contests: [{ size, chance }], field }: Mating): string {
  const all = `the ${grouped(field.size)} agents of the generation before`;
  switch (selection) {
    case 'roulette':
      return `Each parent was drawn from ${all}, with a chance in proportion to its score. If any score is negative, scores count from the lowest.`;
    case 'rank':
      return `Each parent was drawn from ${all}, with a chance in proportion to its rank: 1 share for the worst, up to ${grouped(field.size)} for the best. Equal scores get equal chances.`;
    case 'truncation':
      return `Each parent was drawn evenly from the best ${grouped(Math.round(1 / (chance ?? 1)))} of ${all}. Any below that cut had no chance.`;
    case 'tournament':
      return size === 1
        ? `Each parent was drawn at random from ${all}. With one entrant, scores played no part.`
        : `For each parent, ${counted(size, 'entrant')} were drawn at random from ${all}, and the highest score won; of equal scores, the first drawn. The more entrants, the less chance a weak agent has.`;
  }
}

interface TournamentProps extends Pick<Mating, 'field'>, Pick<SelectionProps, 'onOpen'> {
  readonly contest: Contest;
  readonly side: 0 | 1;
}

function Tournament({ contest: { winner, rank, leaders, size, worst, chance }, side, field, onOpen }: TournamentProps) {
  const name = PARENT_NAMES[side];
  const unlisted = size - sum(leaders.map(({ draws }) => draws));
  return (
    <div className="why-contest">
      <p>
        <b>{name}</b> is {individualName(winner.id)}, number {grouped(rank)} of {grouped(field.size)} by score.
        {chance !== null && ` It had a ${Number((100 * chance).toPrecision(2))}% chance in each draw.`}
      </p>
      <ol className="why-scores" aria-label={`${chance === null ? 'Tournament' : 'Draw'} for ${name}`}>
        {leaders.map(({ id, score, draws }) => (
          <li key={id} className={id === winner.id ? 'why-winner' : undefined}>
            <button type="button" className="why-link" title="Explain this agent" onClick={() => onOpen(id)}>
              {individualName(id)}
            </button>
            <ScoreBar score={score} full={field.best} colour={id === winner.id ? rivalColour(side) : COLOURS.ghost} />
            <span className="why-tag">
              {id === winner.id && (chance === null ? 'Winner ' : 'Drawn')}
              {draws > 1 && <span title={`Drawn ${draws} times`}>×{draws}</span>}
            </span>
          </li>
        ))}
      </ol>
      {unlisted > 0 && (
        <p className="analysis-note">
          And {counted(unlisted, 'more entrant')}, with scores down to {formatScore(worst)}.
        </p>
      )}
    </div>
  );
}
