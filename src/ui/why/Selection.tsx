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

/** The two tournaments that picked an agent's parents. */
export function Selection({ mating: { contests, field, crossed }, onOpen }: SelectionProps) {
  const [first, second] = contests;
  const all = `the ${grouped(field.size)} agents of the generation before`;
  const rule =
    first.size === 1
      ? `Each parent was drawn at random from ${all}. With one entrant, scores played no part.`
      : `For each parent, ${grouped(first.size)} entrants were drawn at random from ${all}, and the highest score won; of equal scores, the first drawn. The more entrants, the less chance a weak agent has.`;
  return (
    <Step title="Selection" rule={rule}>
      <div className="analysis-pair">
        {(crossed ? ([0, 1] as const) : ([0] as const)).map((side) => (
          <Tournament key={side} contest={contests[side]} side={side} field={field} onOpen={onOpen} />
        ))}
      </div>
      {!crossed && <p>This child had no crossover. It is a copy of one parent, so only mutation can add anything.</p>}
      {crossed && first.winner.id === second.winner.id && (
        <p>One agent won both tournaments. Blending it with itself gives a copy, so only mutation can add anything.</p>
      )}
    </Step>
  );
}

interface TournamentProps extends Pick<Mating, 'field'>, Pick<SelectionProps, 'onOpen'> {
  readonly contest: Contest;
  readonly side: 0 | 1;
}

function Tournament({ contest: { winner, rank, leaders, size, worst }, side, field, onOpen }: TournamentProps) {
  const name = PARENT_NAMES[side];
  const unlisted = size - sum(leaders.map(({ draws }) => draws));
  return (
    <div className="why-contest">
      <p>
        <b>{name}</b> is {individualName(winner.id)}, number {grouped(rank)} of {grouped(field.size)} by score.
      </p>
      <ol className="why-scores" aria-label={`Tournament for ${name}`}>
        {leaders.map(({ id, score, draws }) => (
          <li key={id} className={id === winner.id ? 'why-winner' : undefined}>
            <button type="button" className="why-link" title="Explain this agent" onClick={() => onOpen(id)}>
              {individualName(id)}
            </button>
            <ScoreBar score={score} full={field.best} colour={id === winner.id ? rivalColour(side) : COLOURS.ghost} />
            <span className="why-tag">
              {id === winner.id && 'Winner '}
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
