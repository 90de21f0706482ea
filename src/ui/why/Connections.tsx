import { useMemo } from 'react';
import type { Trait } from '../../core/neural/blueprint';
import type { Connection, GraphGenome } from '../../core/neural/graph';
import type { Birth } from '../../core/training/why';
import { counted, listed } from '../../core/words';
import { COLOURS, rivalColour } from '../../render/palette';
import type { TaskOutline } from '../training/outline';
import { type Heredity, heredityOf, SOURCES, type Source } from './heredity';
import { Step } from './Step';
import { formatGene, nameNode, parentName } from './words';
import './Connections.css';

const LOOKS: Record<Source, { readonly label: string; readonly colour: string }> = {
  added: { label: 'Added by mutation', colour: COLOURS.champion },
  reweighed: { label: 'Weight mutated', colour: rivalColour(2) },
  first: { label: 'From parent A', colour: rivalColour(0) },
  second: { label: 'From parent B', colour: rivalColour(1) },
  both: { label: 'Same in both', colour: COLOURS.ghost },
};
const MOST_NAMED = 4;

/** A graph's connections beside its parents', each with where it came from. */
export function Connections({ task, birth }: { readonly task: TaskOutline; readonly birth: Birth }) {
  const { agent, parents, settings } = birth;
  const heredity = useMemo(
    () =>
      heredityOf(
        agent.genome as GraphGenome,
        parents.map(({ genome }) => genome as GraphGenome),
      ),
    [agent, parents],
  );
  const { connections } = heredity;
  const crossed = parents.length > 1;
  const nameOf = ({ from, to }: Connection): string =>
    `${nameNode(task, from, settings)} → ${nameNode(task, to, settings)}`;
  const labelOf = (source: Source): string => (source === 'first' && !crossed ? 'Unchanged' : LOOKS[source].label);
  const shares = SOURCES.map((source) => ({
    source,
    count: connections.filter((each) => each.source === source).length,
  })).filter(({ count }) => count > 0);
  const off = connections.filter(({ child }) => !child.on).length;
  const mixing = crossed ? ' Where both parents have one, the child takes the weight of either.' : '';

  return (
    <Step
      title={crossed ? 'Crossover and mutation' : 'Mutation'}
      rule={`This brain is ${counted(connections.length, 'connection')}, its genes${off > 0 ? `, with ${off} switched off` : ''}.${mixing} Mutation can change weights, add a connection, or split one with a new neuron.`}
    >
      <p>{describeGrowth(heredity, nameOf, task.blueprint(settings).traits)}</p>
      <span className="why-sources" aria-hidden="true">
        {shares.map(({ source, count }) => (
          <i key={source} style={{ flexGrow: count, background: LOOKS[source].colour }} />
        ))}
      </span>
      <ul className="why-legend" aria-label="Where its connections came from">
        {shares.map(({ source, count }) => (
          <li key={source}>
            <i style={{ background: LOOKS[source].colour }} />
            {labelOf(source)}: {count}
          </li>
        ))}
      </ul>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it. */}
      <section className="why-connections" aria-label="Weights, connection by connection" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>Connection</th>
              {parents.map(({ id }, side) => (
                <th key={id}>{parentName(side, parents.length)}</th>
              ))}
              <th>Child</th>
              <th>Source</th>
            </tr>
          </thead>
          <tbody>
            {connections.map(({ child, parents: theirs, source }) => (
              <tr key={child.innovation}>
                <th scope="row">
                  {task.Locator && <task.Locator nodes={[child.from, child.to]} settings={settings} />}
                  {nameOf(child)}
                </th>
                {[...theirs, child].map((each, column) => (
                  <td key={column}>{each ? `${formatGene(each.weight)}${each.on ? '' : ' off'}` : 'none'}</td>
                ))}
                <td>
                  <i style={{ background: LOOKS[source].colour }} /> {labelOf(source)}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Step>
  );
}

function describeGrowth(
  { connections, newNeurons, traits }: Heredity,
  nameOf: (each: Connection) => string,
  known: readonly Trait[],
): string {
  const some = (names: readonly string[], noun: string): string =>
    names.length > MOST_NAMED ? counted(names.length, noun) : listed(names);
  const added = connections.filter(({ source }) => source === 'added').map(({ child }) => nameOf(child));
  const switched = (on: boolean): string[] =>
    connections
      .filter(({ child, parents }) => child.on === on && parents[0]?.on === !on)
      .map(({ child }) => nameOf(child));
  const [woken, silenced] = [switched(true), switched(false)];
  const neurons = newNeurons.map((neuron) => `neuron ${-neuron}`);
  const traitName = (key: string): string => known.find((each) => each.key === key)?.name ?? key;
  const moved = traits.map(
    ({ key, before, after }) => `${traitName(key)} from ${formatGene(before)} to ${formatGene(after)}`,
  );
  return [
    neurons.length > 0 && `Mutation grew ${some(neurons, 'neuron')}.`,
    added.length > 0 ? `Mutation added ${some(added, 'connection')}.` : 'Mutation added no connection or neuron.',
    silenced.length > 0 && `Switched off in the child: ${some(silenced, 'connection')}.`,
    woken.length > 0 && `Switched on again: ${some(woken, 'connection')}.`,
    moved.length > 0 && `Mutation moved ${some(moved, 'other gene')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
