import { decimalsOf, formatCsv, placeText } from '../../core/race/standings';
import { decimal, grouped, listed } from '../../core/words';
import { download } from '../controls/download';
import { Icon } from '../controls/Icon';
import type { Race } from './line-up';

interface RaceTableProps {
  readonly race: Race;
  /** Those who are on the stage. */
  readonly starters: readonly { readonly name: string; readonly colour: string }[];
  readonly endings: Readonly<Record<string, string>>;
  /** Of the lab. */
  readonly name: string;
  readonly isOver: boolean;
}

export function RaceTable({ race, starters, endings, name, isOver }: RaceTableProps) {
  const { standings, refused, conditions, unit } = race;
  const winners = standings.filter(({ place }) => place === 1).map((standing) => standing.name);
  const decimals = decimalsOf(standings);
  const isUnseen = standings.every(({ seen }) => seen === 'no');
  return (
    <div className="race-result">
      <header>
        <p aria-live="polite">
          {isOver && winners.length > 0 && <b>{`${listed(winners)} ${winners.length > 1 ? 'tie' : 'wins'}. `}</b>}
          The race is on {conditions.title}
          {isUnseen && ', which no entrant has trained on'}.
        </p>
        {isOver && (
          <button
            type="button"
            className="button"
            onClick={() =>
              download(new Blob([formatCsv(standings, refused, conditions)], { type: 'text/csv' }), `${name}-race.csv`)
            }
          >
            <Icon name="table" />
            Download CSV
          </button>
        )}
      </header>
      {isOver && (
        <table aria-label="Standings">
          <thead>
            <tr>
              <th>Place</th>
              <th>Name</th>
              <th>Score ({unit})</th>
              <th>Evaluations</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((standing) => (
              <tr key={standing.name}>
                <td>{placeText(standing, standings)}</td>
                <th scope="row">
                  <i
                    className="race-dot"
                    style={{ background: starters.find((each) => each.name === standing.name)?.colour }}
                  />
                  {standing.name}
                  <small>{`${endings[standing.ending] ?? standing.ending}. ${standing.note}`}</small>
                </th>
                <td>{decimal(standing.score, decimals)}</td>
                <td>{grouped(standing.evaluations)}</td>
              </tr>
            ))}
            {refused.map(({ name, error }) => (
              <tr key={name}>
                <td>-</td>
                <th scope="row" colSpan={3}>
                  <i className="race-dot" />
                  {name}
                  <small className="input-error">{error}</small>
                </th>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
