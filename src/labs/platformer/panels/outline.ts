import { plural } from '../../../core/words';
import { COLOURS } from '../../../render/palette';
import type { TaskOutline } from '../../../ui/training/outline';
import { blueprintOf, nodeName } from '../model/agent/attempt';
import { behaviourOf } from '../model/agent/behaviour';
import { ARCHETYPES, type Archetype, archetypeOf } from '../model/agent/founders';
import { platformerRules } from '../model/rules';
import { SENSOR_SETS } from '../model/sensors/sensor-sets';
import type { PlatformerTypes } from '../model/types';

const FOUNDERS: Record<Archetype, string> = {
  rusher: 'It is a rusher: its weights are random, and its biases are set to hold right and never jump.',
  jumper: 'It is a jumper: its weights are random, and its biases are set to hold right and keep jumping.',
  erratic: 'It is an erratic: its weights are large and random, and it was given no habit.',
};

export const platformerOutline: TaskOutline<PlatformerTypes> = {
  ...platformerRules,
  blueprint: blueprintOf,
  nodeName,
  behaviour: behaviourOf,
  gridWords: { title: 'Ways to play', elite: 'agent', way: 'way to play', key: 'cell' },
  outputsName: 'buttons',
  founderKinds: ARCHETYPES.map((name) => ({ name, colour: COLOURS[name] })),
  describeFounder(place, { start, sensors }) {
    const archetype = archetypeOf(place, start);
    if (archetype) return FOUNDERS[archetype];
    return start === 'detectors' && SENSOR_SETS[sensors].distances.length > 0
      ? 'Each of its neurons is set to fire when a hole or an enemy is near. What it does about that is random.'
      : null;
  },
  describeTrial({ levelsPerGeneration: levels }) {
    const tried = levels > 1 ? `${plural(levels, 'fresh level')} and earned, on average,` : 'the level and earned';
    return `It tried ${tried} a point for each tile, plus up to 1 for speed.`;
  },
  quickAttempts: 20_000,
};
