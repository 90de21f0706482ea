import { birthOf, individualName } from '../../core/training/individual';
import type { Line, Relative } from '../../core/training/lineage';
import type { Birth } from '../../core/training/why';
import { counted } from '../../core/words';
import { ARCHETYPES, archetypeOf, type Start } from '../../labs/platformer/model/agent/founders';
import type { PlatformerSettings } from '../../labs/platformer/model/settings';
import type { PlatformerTypes } from '../../labs/platformer/model/types';
import { COLOURS } from '../../render/palette';
import type { Training } from '../../store/training';
import { AnswerProgress } from '../analysis/AnswerProgress';
import { useAbout } from './about';
import { Step } from './Step';
import { formatScore } from './words';
import './Ancestry.css';

interface AncestryProps {
  readonly training: Training<PlatformerTypes>;
  readonly birth: Birth<PlatformerSettings>;
  onOpen(id: number): void;
}

/** Tracing the line recomputes the run. Past this many attempts it waits to be asked. */
const EAGER_ATTEMPTS = 20_000;
const ROW_NAMES = ['This agent', 'Parents', 'Grandparents', 'Their parents'];

export function Ancestry({ training, birth: { agent, shares, settings }, onOpen }: AncestryProps) {
  const { generation } = birthOf(agent.id);
  const family = useAbout(training, 'family', agent.id);
  const traced = useAbout(training, 'line', agent.id, generation * settings.population <= EAGER_ATTEMPTS);
  const tree = family.value?.[0][0]?.id === agent.id ? family.value : null;
  const line = traced.value?.members.at(-1)?.id === agent.id ? traced.value : null;
  const plain = settings.start !== 'archetypes';

  return (
    <Step
      title="Ancestry"
      rule={
        plain
          ? 'The same steps made its parents, and theirs, back to generation 0. The founders of this run are all of one kind.'
          : 'The same steps made its parents, and theirs, back to generation 0. These shares of its family tree end in each kind of founder. They count ancestors, not genes.'
      }
    >
      {!plain && (
        <div className="why-origins">
          <Shares shares={shares} />
          <ul className="why-legend" aria-label="Founders">
            {ARCHETYPES.map((kind, index) => (
              <li key={kind}>
                <i style={{ background: COLOURS[kind] }} />
                {formatShare(shares[index])} {kind}s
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
                      title={describeRelative(relative, settings.start)}
                      aria-current={depth === 0}
                      onClick={() => onOpen(relative.id)}
                    >
                      <b>{individualName(relative.id)}</b> <span>{formatScore(relative.score)}</span>
                      <Shares shares={relative.shares} />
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
        {line && <Descent line={line} start={settings.start} onOpen={onOpen} />}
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
  readonly start: Start;
}

function Descent({ line: { members, length }, start, onOpen }: DescentProps) {
  const [founder] = members;
  const { generation, place } = birthOf(founder.id);
  const kind = generation > 0 ? 'work of another optimiser, agent' : archetypeOf(place, start);
  const full = Math.max(...members.map(({ score }) => score));
  return (
    <>
      <p>
        Following the better parent each time leads back through {counted(length - 1, 'birth')} to the{' '}
        {kind ?? 'founder'}{' '}
        <button type="button" className="why-link" onClick={() => onOpen(founder.id)}>
          {individualName(founder.id)}
        </button>
        , which scored {formatScore(founder.score)}.
      </p>
      <ol className="why-line" aria-label="Line of better parents">
        {members.map((member) => (
          <li key={member.id}>
            <button type="button" title={describeRelative(member, start)} onClick={() => onOpen(member.id)}>
              <span>{member.score.toFixed(0)}</span>
              <Shares shares={member.shares} height={(96 * member.score) / (full || 1)} />
              <b>{birthOf(member.id).generation}</b>
              <span className="visually-hidden">{describeRelative(member, start)}</span>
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
function Shares({ shares, height }: { readonly shares: readonly number[]; readonly height?: number }) {
  return (
    <span className="why-shares" style={{ height, background: COLOURS.ghost }}>
      {ARCHETYPES.map((kind, index) => (
        <i key={kind} style={{ flexBasis: `${100 * shares[index]}%`, background: COLOURS[kind] }} />
      ))}
    </span>
  );
}

function describeRelative({ id, score, shares }: Relative, start: Start): string {
  const origins =
    start !== 'archetypes' ? [] : ARCHETYPES.map((kind, index) => `${formatShare(shares[index])} ${kind}s`);
  return [`Agent ${individualName(id)}`, `score ${formatScore(score)}`, ...origins].join(', ');
}

function formatShare(share: number): string {
  return share > 0 && share < 0.005 ? 'under 1%' : `${Math.round(100 * share)}%`;
}
