/** A child's genes one by one, as the panel draws and tells them. */

import type { Vector } from '../../core/neural/vector';
import { endsOf, shapeOf } from '../../core/neural/vector-layout';
import { blendRange } from '../../core/optimizers/ga/explain';
import type { Settings } from '../../core/settings';
import type { Mating } from '../../core/training/why';
import type { TaskOutline } from '../training/outline';
import { formatGene, nameNode } from './words';

export interface Gene {
  readonly index: number;
  readonly name: string;
  readonly first: number;
  readonly second: number;
  /** The ends of the range in which blending could put it. */
  readonly low: number;
  readonly high: number;
  readonly blended: number;
  readonly child: number;
  /** 0 unless it mutated. */
  readonly nudge: number;
}

/** Genes `from` up to `to` play one role. */
export interface GeneGroup {
  readonly name: string;
  readonly from: number;
  readonly to: number;
}

export function nameGenes(task: TaskOutline, settings: Settings): { names: string[]; groups: GeneGroup[] } {
  const blueprint = task.blueprint(settings);
  const nodes = new Map<number, string>();
  const nameOf = (node: number): string => {
    if (!nodes.has(node)) nodes.set(node, nameNode(task, node, settings));
    return nodes.get(node) as string;
  };
  const names = [
    ...endsOf(blueprint).map(([from, to]) =>
      from === blueprint.bias ? `Bias of ${nameOf(to)}` : `${nameOf(from)} → ${nameOf(to)}`,
    ),
    ...blueprint.traits.map(({ name }) => `Trait “${name}”`),
  ];
  const { inputs, hidden, second, outputs } = shapeOf(blueprint);
  const sizes = [
    ['Senses → neurons', inputs * hidden],
    ['Biases', hidden],
    ...(second
      ? ([
          ['Neurons → second layer', hidden * second],
          ['Biases', second],
        ] as const)
      : []),
    [`Neurons → ${task.outputsName ?? 'outputs'}`, (second || hidden) * outputs],
    ['Biases', outputs],
    ['Traits', blueprint.traits.length],
  ] as const;
  const groups: GeneGroup[] = [];
  for (const [name, size] of sizes) {
    const from = groups.at(-1)?.to ?? 0;
    if (size > 0) groups.push({ name, from, to: from + size });
  }
  return { names, groups };
}

export function genesOf({ contests, alpha, blended, child }: Mating, names: readonly string[]): Gene[] {
  return names.map((name, index) => {
    const [first, second] = contests.map(({ winner }) => (winner.genome as Vector)[index]);
    const [low, high] = blendRange(first, second, alpha);
    const nudge = child[index] - blended[index];
    return { index, name, first, second, low, high, blended: blended[index], child: child[index], nudge };
  });
}

export function describeCrossover({ crossed, recombination, alpha }: Mating): string {
  if (!crossed) return "The child's start as a copy of its one parent's.";
  return {
    blend: `Each of the child's is drawn between its parents' two, or beyond them by up to α = ${alpha} times their gap.`,
    uniform: "Each of the child's is copied from one parent or the other, by the toss of a coin.",
    'one-point': "The child's are copied from parent A up to one random cut, and from parent B after it.",
  }[recombination];
}

export function describeGene(gene: Gene, { recombination }: Pick<Mating, 'recombination'>): string {
  const { first, second, low, high, blended, child, nudge } = gene;
  const made =
    recombination === 'blend'
      ? `Blending could land from ${formatGene(low)} to ${formatGene(high)}, and gave ${formatGene(blended)}.`
      : `Crossover took parent ${blended === first ? 'A' : 'B'}'s.`;
  const crossover =
    first === second
      ? `Both parents have ${formatGene(first)}, so crossover kept it.`
      : `Parent A has ${formatGene(first)} and parent B ${formatGene(second)}. ${made}`;
  const mutation =
    nudge === 0
      ? 'Mutation left it alone.'
      : `Mutation nudged it ${nudge > 0 ? 'up' : 'down'} by ${formatGene(Math.abs(nudge))}, to ${formatGene(child)}.`;
  return `${crossover} ${mutation}`;
}
