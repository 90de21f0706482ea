import { Card } from '../../../ui/controls/Card';
import { countersOf } from '../model/breeding';
import { fullName, givenName } from '../model/names';
import type { Bout } from '../model/run';
import { STAT_NAMES, STATS, type Stats } from '../model/stats';
import { explainBirth, explainFitness, explainRanking } from '../model/why';
import { MonsterArt } from '../stage/MonsterArt';
import { Swatch } from './Swatch';

const PARENTS = ['First parent', 'Second parent'];

export function WhyPanel({ bout }: { readonly bout: Bout }) {
  const { monster, parents, player, generation, ranking } = bout;
  const { stats, birth } = monster;
  const counters = ranking === 'counter' ? countersOf(player, generation) : [];
  return (
    <Card title="Its parents and stats" aside={`${fullName(stats)}, generation ${generation}`} className="why-monster">
      <table>
        <thead>
          <tr>
            <td />
            {PARENTS.map((role, index) => (
              <Portrait key={role} part={role} stats={parents[index]} />
            ))}
            <Portrait part={birth ? 'Their child' : 'Founder'} stats={stats} />
            <th scope="col">You</th>
          </tr>
        </thead>
        <tbody>
          {STATS.map((stat) => (
            <tr key={stat}>
              <th scope="row">
                <Swatch stat={stat} /> {STAT_NAMES[stat]}
              </th>
              {PARENTS.map((role, index) => (
                <td key={role}>
                  {birth?.from[stat] === index ? (
                    <mark>
                      {parents[index][stat]}
                      <span className="visually-hidden"> (passed on)</span>
                    </mark>
                  ) : (
                    (parents[index]?.[stat] ?? '–')
                  )}
                </td>
              ))}
              <td>
                <b>{stats[stat]}</b>
                {birth?.mutated === stat && <small> (+{birth.gain})</small>}
                {counters.some(({ theirs }) => theirs === stat) && <em> ×2</em>}
              </td>
              <td>{counters.some(({ yours }) => yours === stat) ? <em>{player[stat]} ▲</em> : player[stat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {explainBirth(bout)} {birth && 'The ringed stats were passed on.'}
      </p>
      <p className="why-ranking">{explainRanking(bout).join(' ')}</p>
      <p>{explainFitness(bout)}</p>
    </Card>
  );
}

function Portrait({ part, stats }: { readonly part: string; readonly stats: Stats | undefined }) {
  return (
    <th scope="col">
      <div className="why-portrait">{stats && <MonsterArt stats={stats} />}</div>
      {stats ? givenName(stats) : 'None'}
      <small>{part}</small>
    </th>
  );
}
