/** The panel's sentences. */

import { birthOf } from '../../core/training/individual';
import type { Birth, Mating } from '../../core/training/why';
import { counted } from '../../core/words';
import { type Archetype, archetypeOf } from '../../labs/platformer/model/agent/founders';
import { SENSOR_SETS } from '../../labs/platformer/model/sensors/sensor-sets';
import type { PlatformerSettings } from '../../labs/platformer/model/settings';

export const PARENT_NAMES = ['Parent A', 'Parent B'] as const;

const FOUNDERS: Record<Archetype, string> = {
  rusher: 'It is a rusher: its weights are random, and its biases are set to hold right and never jump.',
  jumper: 'It is a jumper: its weights are random, and its biases are set to hold right and keep jumping.',
  erratic: 'It is an erratic: its weights are large and random, and it was given no habit.',
};

export function formatScore(score: number): string {
  return score.toFixed(2);
}

export function formatGene(value: number): string {
  return (Math.abs(value) < 1000 ? value.toFixed(3) : value.toFixed(0)).replace('-', '−');
}

export function describeLife({ agent, lastSeen, latest, settings }: Birth<PlatformerSettings>): string {
  const { generation, place } = birthOf(agent.id);
  const born = `Born in generation ${generation}, in place ${place}, which gives it its name.`;
  const span = counted(lastSeen - generation, 'generation');
  const role = settings.optimizer === 'ga' ? 'an elite' : 'the best of its generation';
  const gone = settings.optimizer === 'cma' ? 'CMA-ES keeps no agents' : `It was not kept as ${role}`;
  if (lastSeen === generation) {
    return `${born} ${lastSeen === latest ? 'That was the newest generation when you asked.' : `${gone}, so it lived for that generation only.`}`;
  }
  return lastSeen === latest
    ? `${born} It has survived unchanged as ${role} for ${span}, and was still alive in generation ${latest}, when you asked.`
    : `${born} It survived unchanged as ${role} for ${span}, until generation ${lastSeen}.`;
}

export function describeFounder({ agent, settings }: Birth<PlatformerSettings>): string {
  const archetype = archetypeOf(birthOf(agent.id).place, settings.start);
  const detects = settings.start === 'detectors' && SENSOR_SETS[settings.sensors].distances.length > 0;
  const plain = detects
    ? 'Each of its neurons is set to fire when a hole or an enemy is near. What it does about that is random.'
    : 'Its genes are small random numbers.';
  const kind = archetype ? FOUNDERS[archetype] : plain;
  const search = settings.optimizer === 'ga' ? 'Selection and breeding begin' : 'The search begins';
  return `A founder has no parents, and nothing picked it. ${kind} Whatever it does well is luck. ${search} in generation 1.`;
}

export function describeMutation({ mutation, boosted, stale, child }: Mating, mutated: number): string {
  const chance = `${Number((100 * mutation.rate).toPrecision(3))}%`;
  const boost = boosted
    ? `The stagnation boost was on, as the best score had not risen for ${counted(stale, 'generation')}.`
    : 'The stagnation boost was off.';
  return `Each gene then had a ${chance} chance of a random nudge of typical size (σ) ${mutation.strength}: ${mutated} of ${child.length} mutated. ${boost}`;
}

export function describeOutcome(score: number, { blendedScore, contests }: Mating, comparable: boolean): string {
  const gain = score - blendedScore;
  const mutation =
    gain === 0
      ? 'Mutation made no difference to its score.'
      : `Mutation ${gain > 0 ? 'helped' : 'hurt'}, by ${formatGap(gain)}.`;
  if (!comparable) return `${mutation} Its parents' scores are from before the level or the scoring was changed.`;
  const better = Math.max(...contests.map(({ winner }) => winner.score));
  if (score === better) return `${mutation} The child equalled its better parent.`;
  return `${mutation} The child ${score > better ? 'beat' : 'fell short of'} its better parent by ${formatGap(score - better)}.`;
}

function formatGap(gap: number): string {
  return Math.abs(gap) < 0.005 ? 'under 0.01' : formatScore(Math.abs(gap));
}
