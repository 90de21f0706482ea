/** The panel's sentences. */

import { isHidden, type NodeId } from '../../core/neural/blueprint';
import { isVector } from '../../core/neural/genome';
import type { Settings } from '../../core/settings';
import { birthOf } from '../../core/training/individual';
import { hasGrid } from '../../core/training/rules';
import type { Birth, Mating } from '../../core/training/why';
import { counted, decimal, margin } from '../../core/words';
import type { TaskOutline } from '../training/outline';

export const PARENT_NAMES = ['Parent A', 'Parent B'] as const;

export function parentName(side: number, parents: number): string {
  return parents > 1 ? PARENT_NAMES[side] : 'Parent';
}

export function nameNode(task: TaskOutline, node: NodeId, settings: Settings): string {
  return isHidden(node) ? `Neuron ${-node}` : task.nodeName(node, settings);
}

export function formatScore(score: number): string {
  return decimal(score, 2);
}

export function formatGene(value: number): string {
  return decimal(value, Math.abs(value) < 1000 ? 3 : 0);
}

export function describeLife(task: TaskOutline, { agent, lastSeen, latest, settings }: Birth): string {
  const { generation, place } = birthOf(agent.id);
  const born = `Born in generation ${generation}, in place ${place}, which gives it its name.`;
  const span = counted(lastSeen - generation, 'generation');
  const role = hasGrid(task, settings) ? 'an elite of the population or the grid' : 'an elite';
  if (lastSeen === generation) {
    return `${born} ${lastSeen === latest ? 'That was the newest generation when you asked.' : `It was not kept as ${role}, so it played in that generation only.`}`;
  }
  return lastSeen === latest
    ? `${born} It has survived unchanged as ${role} for ${span}, and was still alive in generation ${latest}, when you asked.`
    : `${born} It survived unchanged as ${role} for ${span}, until generation ${lastSeen}.`;
}

export function describeFounder(task: TaskOutline, { agent, settings }: Birth): string {
  const { generation, place } = birthOf(agent.id);
  const kind = isVector(agent.genome)
    ? (task.describeFounder?.(place, settings) ?? 'Its genes are small random numbers.')
    : 'It has no hidden neuron, and each output has a few random connections.';
  const when =
    generation === 0
      ? 'The search begins in generation 1.'
      : 'It was drawn because the optimiser or the body had changed.';
  return `A founder has no parents, and nothing picked it. ${kind} Whatever it does well is luck. ${when}`;
}

export function describeMutation({ mutation, boosted, stale, child }: Mating, mutated: number): string {
  const chance = `${Number((100 * mutation.rate).toPrecision(3))}%`;
  const boost = boosted
    ? `The stagnation boost was on, as the best score had not risen for ${counted(stale, 'generation')}.`
    : 'The stagnation boost was off.';
  return `Each gene then had a ${chance} chance of a random nudge of typical size (σ) ${mutation.strength}: ${mutated} of ${child.length} mutated. ${boost}`;
}

/** For an agent that has a parent. */
export function describeOutcome({ agent: { score }, mating, parents, comparable }: Birth): string {
  const gain = mating && score - mating.blendedScore;
  const effect =
    mating && gain
      ? `${gain > 0 ? 'helped' : 'hurt'}, by ${margin(score, mating.blendedScore, 2)}`
      : 'made no difference to its score';
  const mutation = mating ? `Mutation ${effect}. ` : '';
  if (!comparable)
    return `${mutation}The task or its scoring changed with this generation, so earlier scores do not compare.`;
  const better = Math.max(...parents.map((parent) => parent.score));
  const parent = parents.length > 1 ? 'its better parent' : 'its parent';
  if (score === better) return `${mutation}The child equalled ${parent}.`;
  return `${mutation}The child ${score > better ? 'beat' : 'fell short of'} ${parent} by ${margin(score, better, 2)}.`;
}
