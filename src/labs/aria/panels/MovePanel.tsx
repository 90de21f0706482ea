import { decimal } from '../../../core/words';
import { Card } from '../../../ui/controls/Card';
import { Figures } from '../../../ui/readouts/Figures';
import type { Move } from '../model/attempt';
import type { LearnerName, Memory } from '../model/learners';
import { ACTIONS, type Award, pointsOf } from '../model/move';
import { statusOf } from '../model/status';
import { ACTION_NAMES, CAUSE_NAMES, capital, describeListing, sensesOf, signed } from '../model/words';

interface MovePanelProps {
  readonly learner: LearnerName;
  /** Undefined before the first. */
  readonly move: Move | undefined;
  readonly number: number;
  /** As it was when the move began. */
  readonly memory: Memory;
}

/** Said where such a checkpoint costs points, which its name alone does not explain. */
const WANTS: Partial<Record<Award['cause'], string>> = { positive: ' (wants right)', negative: ' (wants left)' };

/** One move from the status to the points. Its size is fixed, as it changes several times a second. */
export function MovePanel({ learner, move, number, memory }: MovePanelProps) {
  const status = move && statusOf(move.status);
  const points = move && signed(learner === 'aria' ? pointsOf(move.awards) : move.reward);
  const rows = {
    Sensors: move && capital(sensesOf(move.status).join(', ') || 'all clear'),
    Matched: move && matched(learner, move, memory),
    Points: move && earned(learner, move),
    Result: move && result(learner, move),
  };
  return (
    <Card title="This move" aside={move ? `Move ${number}` : 'Not begun'} className="aria-move">
      <Figures
        figures={[
          { label: 'Tile x, y', value: status ? `${status.x}, ${status.y}` : null },
          { label: 'Facing', value: status ? (status.facesLeft ? 'Left' : 'Right') : null },
          { label: 'Action', value: move ? capital(ACTION_NAMES[move.action]) : null },
          { label: learner === 'aria' ? 'Points' : 'Reward', value: (learner !== 'random' && points) || null },
        ]}
      />
      <dl className="aria-steps">
        {Object.entries(rows).map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text ?? '–'}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function matched(learner: LearnerName, { status, action, reason, failed }: Move, { values }: Memory): string {
  if (learner === 'random') return 'Nothing: there is no memory';
  if (learner === 'q') {
    const row = values[status];
    const worth = row && ACTIONS.map((each) => `${ACTION_NAMES[each]} ${decimal(row[each - 1], 2)}`).join(', ');
    return `${worth ? `Values: ${worth}` : 'No row yet'}${reason === 'chance' ? '. Exploring instead' : ''}`;
  }
  if (reason === 'success') return `Success list: ${ACTION_NAMES[action]}`;
  if (failed.length === 0) return 'No row yet, so she picks among all three';
  const choice = reason === 'chance' ? 'all three' : 'the rest';
  return `Failed list: ${failed.map((each) => ACTION_NAMES[each]).join(', ')}. She picks among ${choice}`;
}

function earned(learner: LearnerName, { awards }: Move): string {
  if (learner !== 'aria')
    return learner === 'q' ? 'No checkpoints: +1 for the goal, −1 for a death' : 'None are counted';
  const parts = awards.map(({ cause, points }) => {
    const wish = (points < 0 && WANTS[cause]) || '';
    return `${CAUSE_NAMES[cause]}${wish}${points ? ` ${signed(points)}` : ''}`;
  });
  return parts.join('; ') || 'Nothing here earns or costs any';
}

function result(learner: LearnerName, move: Move): string {
  if (learner === 'random') return 'Forgotten at once';
  if (!move.counts) return 'Cut short by the timer, so it teaches nothing';
  if (learner === 'q') return "The action's value moves towards the reward plus the next status's best";
  return describeListing(move);
}
