import { type CSSProperties, useMemo, useState } from 'react';
import { endsOf } from '../../core/neural/vector-layout';
import type { Birth, Mating } from '../../core/training/why';
import { plural } from '../../core/words';
import { COLOURS, rivalColour } from '../../render/palette';
import type { TaskOutline } from '../training/outline';
import { GeneDetail } from './GeneDetail';
import { GeneStrips } from './GeneStrips';
import { describeCrossover, describeGene, genesOf, nameGenes } from './gene-list';
import { Step } from './Step';
import { describeMutation } from './words';
import './Genes.css';

/** How many genes the detail shows, from far to near. */
const ZOOMS = [64, 48, 32, 24, 16, 12, 8, 4];

const INKS = {
  '--first': rivalColour(0),
  '--second': rivalColour(1),
  '--blend': rivalColour(2),
  '--child': COLOURS.champion,
} as CSSProperties;

/** Crossover and mutation: the whole genome in strips, and a stretch of it gene by gene. */
export function Genes({
  task,
  birth: { settings },
  mating,
}: {
  readonly task: TaskOutline;
  readonly birth: Birth;
  readonly mating: Mating;
}) {
  const { genes, groups, mutated } = useMemo(() => {
    const { names, groups } = nameGenes(task, settings);
    const genes = genesOf(mating, names);
    return { genes, groups, mutated: genes.filter(({ nudge }) => nudge !== 0).map(({ index }) => index) };
  }, [task, settings, mating]);
  const ends = useMemo(() => endsOf(task.blueprint(settings)), [task, settings]);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(innerWidth < 600 ? 12 : 24));
  // The detail's middle moves only when it must, so that genes stay under the pointer.
  const [{ chosen, middle }, setPlace] = useState({ chosen: mutated[0] ?? 0, middle: mutated[0] ?? 0 });
  const count = Math.min(ZOOMS[zoom], genes.length);
  const from = Math.max(0, Math.min(middle - (count >> 1), genes.length - count));
  const centre = (index: number): void => setPlace({ chosen: index, middle: index });
  const choose = (index: number): void =>
    setPlace({ chosen: index, middle: index >= from && index < from + count ? middle : index });
  const gene = genes[chosen];

  return (
    <Step
      title="Crossover and mutation"
      rule={`A brain is ${plural(genes.length, 'number')}, its genes. ${describeCrossover(mating)}`}
    >
      <p>{describeMutation(mating, mutated.length)}</p>
      <div className="why-genes" style={INKS}>
        <GeneStrips genes={genes} groups={groups} from={from} to={from + count} onChoose={centre} />
        <div className="why-gene-controls">
          <label>
            Gene
            <input
              type="range"
              min={0}
              max={genes.length - 1}
              value={chosen}
              aria-valuetext={`${gene.name}. ${describeGene(gene, mating)}`}
              onChange={(event) => choose(event.target.valueAsNumber)}
            />
          </label>
          <label>
            Zoom
            <input
              type="range"
              min={0}
              max={ZOOMS.length - 1}
              value={zoom}
              aria-valuetext={plural(count, 'gene')}
              onChange={(event) => {
                setZoom(event.target.valueAsNumber);
                centre(chosen);
              }}
            />
          </label>
          <button
            type="button"
            className="button"
            disabled={mutated.length === 0}
            onClick={() => choose(mutated.find((index) => index > chosen) ?? mutated[0])}
          >
            Next mutation
          </button>
        </div>
        <GeneDetail
          blends={mating.recombination === 'blend'}
          genes={genes.slice(from, from + count)}
          chosen={chosen}
          onChoose={choose}
        />
        <p className="why-gene-story">
          <b>
            {task.Locator && <task.Locator nodes={ends[chosen] ?? []} settings={settings} />}
            Gene {chosen + 1}: {gene.name}
          </b>
          {describeGene(gene, mating)}
        </p>
      </div>
    </Step>
  );
}
