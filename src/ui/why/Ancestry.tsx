import { birthOf, individualName } from '../../core/training/individual';
import type { FamilyTree, Line, Relative } from '../../core/training/lineage';
import type { Birth } from '../../core/training/why';
import { counted, decimal, percents } from '../../core/words';
import { COLOURS } from '../../render/palette';
import { AnswerProgress } from '../analysis/AnswerProgress';
import type { TaskOutline } from '../training/outline';
import { useAbout, type WhyProps } from './about';
import { Step } from './Step';
import { formatScore } from './words';
import './Ancestry.css';

type Kinds = NonNullable<TaskOutline['founderKinds']>;

interface AncestryProps extends WhyProps {
  readonly birth: Birth;
  onOpen(id: number): void;
}

/** Tracing the line recomputes the run. Past the task's `quickAttempts`, or else this many, it waits to be asked. */
const QUICK_ATTEMPTS = 2000;
const ROW_NAMES = ['This agent', 'Parents', 'Grand\u00adparents', 'Their parents'];

export function Ancestry({ training, task, birth: { agent, shares, settings }, onOpen }: AncestryProps) {
  const { generation } = birthOf(agent.id);
  const family = useAbout(training, 'family', agent.id);
  const traced = useAbout(
    training,
    'line',
    agent.id,
    generation * Number(settings.population) <= (task.quickAttempts ?? QUICK_ATTEMPTS),
  );
  const tree = family.value?.[0][0]?.id === agent.id ? withoutDoubles(family.value) : null;
  const line = traced.value?.members.at(-1)?.id === agent.id ? traced.value : null;
  const kinds = shares.some((share) => share > 0) ? (task.founderKinds ?? []) : [];
  const plain = kinds.length === 0;

  return (
    <Step
      title="Ancestry"
      rule={
        plain
          ? 'Its parents, and theirs, as far back as agents have parents.'
          : 'Its parents, and theirs, lead back to the founders. These shares of its family tree end in each kind of founder. They count ancestors, not genes.'
      }
    >
      {!plain && (
        <div className="why-origins">
          <Shares kinds={kinds} shares={shares} />
          <ul className="why-legend" aria-label="Founders">
            {kinds.map(({ name, colour }, index) => (
              <li key={name}>
                <i style={{ background: colour }} />
                {percents(shares)[index]} {name}s
              </li>
            ))}
          </ul>
        </div>
      )}
      <div className="why-tree">
        {tree?.map((row, depth) => (
          <div key={ROW_NAMES[depth]}>
            <span className="analysis-note">{ROW_NAMES[depth]}</span>
            <ul aria-label={ROW_NAMES[depth]}>
              {row.map((relative, slot) => (
                <li key={slot} aria-hidden={!relative}>
                  {relative && (
                    <button
                      type="button"
                      className="why-relative"
                      title={describeRelative(relative, kinds)}
                      aria-current={depth === 0}
                      onClick={() => onOpen(relative.id)}
                    >
                      <b>{individualName(relative.id)}</b> <span>{formatScore(relative.score)}</span>
                      <Shares kinds={kinds} shares={relative.shares} />
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </div>
        ))}
        <AnswerProgress answer={family} doing="Finding its ancestors" />
        {!tree && !family.busy && (
          <button type="button" className="button" onClick={family.again}>
            Find its ancestors
          </button>
        )}
      </div>
      <p className="analysis-note">
        Each box has a name, in bold, and a score. Choose one to see its birth, and its ancestors.
      </p>

      <div className="why-descent">
        {line && <Descent line={line} kinds={kinds} onOpen={onOpen} />}
        <AnswerProgress answer={traced} doing="Tracing its line" />
        {!line && !traced.busy && (
          <div className="analysis-row">
            <button type="button" className="button" onClick={traced.again}>
              Trace its line to a founder
            </button>
            <span className="analysis-note">This recomputes up to {counted(generation, 'generation')}.</span>
          </div>
        )}
      </div>
    </Step>
  );
}

interface DescentProps extends Pick<AncestryProps, 'onOpen'> {
  readonly line: Line;
  readonly kinds: Kinds;
}

function Descent({ line: { members, length }, kinds, onOpen }: DescentProps) {
  const [founder] = members;
  const kind =
    kinds[founder.shares.indexOf(1)]?.name ?? (birthOf(founder.id).generation > 0 ? 'parentless agent' : 'founder');
  const full = Math.max(...members.map(({ score }) => score));
  return (
    <>
      <p>
        Following the better parent each time leads back through {counted(length - 1, 'birth')} to the {kind}{' '}
        <button type="button" className="why-link" onClick={() => onOpen(founder.id)}>
          {individualName(founder.id)}
        </button>
        , which scored {formatScore(founder.score)}.
      </p>
      <ol className="why-line" aria-label="Line of better parents">
        {members.map((member) => (
          <li key={member.id}>
            <button type="button" title={describeRelative(member, kinds)} onClick={() => onOpen(member.id)}>
              <span>{decimal(member.score, full < 10 ? 1 : 0)}</span>
              <Shares
                kinds={kinds}
                shares={member.shares}
                height={full > 0 ? (96 * Math.max(member.score, 0)) / full : 0}
              />
              <b>{birthOf(member.id).generation}</b>
              <span className="visually-hidden">{describeRelative(member, kinds)}</span>
            </button>
          </li>
        ))}
      </ol>
      <p className="analysis-note">
        Each column is an ancestor, with its score above and the generation of its birth below.
        {members.length < length && ` ${members.length} of the ${length} are shown, evenly spread.`}
      </p>
    </>
  );
}

/** A bar, or with a height in pixels, a column. */
function Shares({
  kinds,
  shares,
  height,
}: {
  readonly kinds: Kinds;
  readonly shares: readonly number[];
  readonly height?: number;
}) {
  return (
    <span className="why-shares" style={{ height, background: COLOURS.ghost }}>
      {kinds.map(({ name, colour }, index) => (
        <i key={name} style={{ flexBasis: `${100 * shares[index]}%`, background: colour }} />
      ))}
    </span>
  );
}

/** A copy of one parent has that parent in both slots. Only the first is drawn. */
function withoutDoubles(tree: FamilyTree): FamilyTree {
  const rows = [tree[0]];
  for (const row of tree.slice(1)) {
    const children = rows[rows.length - 1];
    rows.push(
      row.map((each, slot) =>
        children[slot >> 1] && !(slot % 2 === 1 && each?.id === row[slot - 1]?.id) ? each : null,
      ),
    );
  }
  return rows;
}

function describeRelative({ id, score, shares }: Relative, kinds: Kinds): string {
  const origins = kinds.map(({ name }, index) => `${percents(shares)[index]} ${name}s`);
  return [`Agent ${individualName(id)}`, `score ${formatScore(score)}`, ...origins].join(', ');
}
