/** The platformer's settings, presets and metric. */

import { InputError, quote } from '../../../core/input-error';
import { Vector } from '../../../core/neural/vector';
import { optimizerOf } from '../../../core/optimizers/optimizers';
import { decodeLevel, encodeLevel } from '../../../core/platform/level-code';
import { TOP_SPEEDS, USUAL_SPEEDS } from '../../../core/platform/world';
import { MAX_SEED } from '../../../core/recipe';
import { preset } from '../../../core/settings';
import { HIDDEN, taskRules, tuned } from '../../../core/training/rules';
import { plural } from '../../../core/words';
import { shapeOf } from './agent/attempt';
import { behaviourOf } from './agent/behaviour';
import { FITNESS } from './agent/measures';
import { checkPlayable, GENERATED } from './levels/extent';
import { platformerMetric } from './metric';
import type { PlatformerSettings } from './settings';

/** 80 MB of genomes. */
const MAX_GENES = 10_000_000;

const OWN_LEVEL = 'The run plays a level of your own.';
const LEVEL_RANGE = `${GENERATED}, or the code of a level`;

export const platformerRules = taskRules<PlatformerSettings>({
  lab: 'platformer',
  rules: 1,
  metric: platformerMetric,
  behaviour: behaviourOf,
  spots: true,
  subject({ level, levelStyle, levelSeed, levelsPerGeneration }, nameOf) {
    if (level !== GENERATED) return nameOf(level) || 'Your level';
    if (levelsPerGeneration > 0) return `Fresh ${levelStyle} levels`;
    return `${levelStyle === 'rugged' ? 'Rugged level' : 'Level'} ${levelSeed}`;
  },
  only: { vector: ['start', 'secondHidden'] },
  rows: (search) => ({
    ...search,
    // Scores here rise in steps with plateaus between, so evolution strategies must look and stride further.
    ...tuned(search, { noise: { default: 1 }, learningRate: { default: 0.5 }, momentum: { default: 0.5 } }),
    levelSeed: {
      kind: 'whole',
      label: 'Level seed',
      meaning: 'Picks the level. Change it in mid-run to see what carries over.',
      default: 42,
      min: 0,
      max: MAX_SEED,
      drawer: 'Task',
    },
    levelStyle: {
      kind: 'choice',
      label: 'Level style',
      meaning: 'Classic levels are flat, with holes. Rugged ones add walls, steps, tunnels and crowds of enemies.',
      default: 'classic',
      options: { classic: 'Classic', rugged: 'Rugged' },
      drawer: 'Task',
    },
    level: {
      kind: 'text',
      label: 'Level',
      meaning: 'A level of your own, in place of the generated one. The editor and --level set it.',
      default: GENERATED,
      range: LEVEL_RANGE,
      read(text) {
        const layout = decodeLevel(text);
        if (layout) return encodeLevel(checkPlayable(layout));
        if (text === GENERATED) return text;
        throw new InputError(`level must be ${LEVEL_RANGE}, not ${quote(text)}.`);
      },
      describe: (code) =>
        code === GENERATED ? 'the generated one' : `your own, ${decodeLevel(code)?.width} tiles long`,
      isDrawing: (code) => code !== GENERATED,
    },
    levelsPerGeneration: {
      kind: 'whole',
      label: 'Fresh levels',
      meaning: 'Each generation is scored on this many new levels. At 0 all play the same one.',
      default: 0,
      min: 0,
      max: 256,
      slider: { max: 32, step: 1 },
      drawer: 'Task',
    },
    screenedLevels: {
      kind: 'whole',
      label: 'Screened levels',
      meaning:
        'The champion tries this many more fresh levels, and those that it fails come next. The first stays random.',
      default: 0,
      min: 0,
      max: 2000,
      slider: { max: 256, step: 8 },
      drawer: 'Task',
    },
    pieceReach: {
      kind: 'whole',
      label: 'Piece reach',
      meaning:
        'Agents play only pieces of the screened levels, up to this many tiles either side of where the champion failed. At 0 they play whole levels.',
      default: 0,
      min: 0,
      max: 50,
      slider: { max: 24, step: 1 },
      drawer: 'Task',
    },
    evolveLevels: {
      kind: 'switch',
      label: 'Evolve levels',
      meaning:
        'A pool of levels is bred against the champion. Those that it fails replace up to half of the fresh ones.',
      default: false,
      drawer: 'Task',
    },
    validationLevels: {
      kind: 'whole',
      label: 'Validation levels',
      meaning: 'With fresh levels, the champion to keep is chosen on this many others, which are never trained on.',
      default: 500,
      min: 1,
      max: 2000,
      drawer: 'Task',
    },
    patience: {
      kind: 'whole',
      label: 'Patience',
      meaning: 'An attempt ends after this many frames without getting further. At 0 it runs until time is up.',
      default: 0,
      min: 0,
      max: 100_000,
      slider: { max: 600, step: 10 },
      drawer: 'Task',
    },
    runSpeed: {
      kind: 'whole',
      label: 'Run speed',
      meaning: 'Pixels a frame. A faster run clears wider gaps.',
      default: USUAL_SPEEDS.runSpeed,
      min: 1,
      max: TOP_SPEEDS.runSpeed,
      slider: { max: TOP_SPEEDS.runSpeed, step: 1 },
      drawer: 'Task',
    },
    jumpSpeed: {
      kind: 'whole',
      label: 'Jump speed',
      meaning: 'Pixels a frame at take-off. A faster jump clears higher walls.',
      default: USUAL_SPEEDS.jumpSpeed,
      min: 1,
      max: TOP_SPEEDS.jumpSpeed,
      slider: { max: TOP_SPEEDS.jumpSpeed, step: 1 },
      drawer: 'Task',
    },
    speedBonus: {
      kind: 'choice',
      label: 'Speed bonus',
      meaning: 'Up to 1 point for time left. Paid always, it rewards dying early a little.',
      default: 'always',
      options: { always: 'Always', goal: 'Only at the goal' },
      drawer: 'Task',
    },
    sensors: {
      kind: 'choice',
      label: 'Sensor set',
      meaning:
        'The 11 classic sensors cannot see walls. Vision sees the tiles and enemies nearby. Footing sees where it is clear to land.',
      default: 'classic',
      options: { classic: 'Classic', vision: 'Vision', footing: 'Footing' },
      restarts: true,
      drawer: 'Agents',
    },
    decideEvery: {
      kind: 'whole',
      label: 'Frames a decision',
      meaning: 'An agent holds its buttons for this many frames before it decides again.',
      default: 1,
      min: 1,
      max: 60,
      slider: { max: 12, step: 1 },
      drawer: 'Agents',
    },
    hidden: { ...HIDDEN, meaning: 'The size of the layer between the sensors and the buttons.', drawer: 'Agents' },
    secondHidden: {
      ...HIDDEN,
      label: 'Second layer',
      meaning: 'The size of a second hidden layer, between the first and the buttons. At 0 there is none.',
      default: 0,
      min: 0,
      drawer: 'Agents',
    },
    start: {
      kind: 'choice',
      label: 'Founders',
      meaning: 'Who is in generation 0.',
      default: 'archetypes',
      options: {
        archetypes: 'Rushers, jumpers and erratics',
        plain: 'Small random weights',
        detectors: 'Nearness detectors',
      },
      restarts: true,
      drawer: 'Agents',
    },
    fitness: FITNESS.setting,
  }),
  presets: {
    classic: {},
    generalist: {
      optimizer: 'cma',
      population: 128,
      levelsPerGeneration: 8,
      screenedLevels: 64,
      start: 'detectors',
      speedBonus: 'goal',
      patience: 120,
    },
    pathfinder: {
      optimizer: 'es',
      population: 129,
      noise: 0.45,
      learningRate: 0.07,
      rateHalfLife: 2500,
      momentum: 0.9,
      averaging: 100,
      levelStyle: 'rugged',
      levelsPerGeneration: 10,
      screenedLevels: 12,
      pieceReach: 4,
      validationLevels: 1000,
      sensors: 'footing',
      decideEvery: 2,
      hidden: 32,
      start: 'plain',
      speedBonus: 'goal',
      patience: 150,
      fitness: 'progress + 8 * goal - 4 * hole - 2 * enemy',
    },
    explorer: {
      optimizer: 'archive',
      population: 200,
      sensors: 'vision',
      decideEvery: 4,
      patience: 120,
      start: 'plain',
      speedBonus: 'goal',
    },
  },
  idle: idleSettings,
  conflict(settings, name) {
    if (settings.level !== GENERATED && settings.levelsPerGeneration > 0) {
      const fresh = name('levelsPerGeneration');
      return `${fresh} must be 0 with a level of your own, not ${settings.levelsPerGeneration}. To train on that level alone, set ${fresh} to 0.`;
    }
    const genes = Vector.length(shapeOf(settings));
    const most = Math.floor(MAX_GENES / genes);
    if (settings.population <= most || optimizerOf(settings).encoding === 'graph') return null;
    return `${name('population')} must be from 2 to ${most} when a genome has ${plural(genes, 'gene')}, not ${settings.population}. Lower ${name('population')} or ${name('hidden')}.`;
  },
});

/** A preset that trains on one level keeps the present one, and the speeds that it may need. */
export function presetFor(
  name: string,
  { level, levelStyle, levelSeed, runSpeed, jumpSpeed }: PlatformerSettings,
): PlatformerSettings {
  const settings = preset(platformerRules.table, name);
  return settings.levelsPerGeneration > 0
    ? settings
    : { ...settings, level, levelStyle, levelSeed, runSpeed, jumpSpeed };
}

function idleSettings({
  levelsPerGeneration,
  screenedLevels,
  level,
  sensors,
  start,
}: PlatformerSettings): Record<string, string> {
  const fresh = levelsPerGeneration > 0;
  return {
    ...(fresh && { levelSeed: 'Every generation gets fresh levels.' }),
    ...(level !== GENERATED && { levelSeed: OWN_LEVEL, levelStyle: OWN_LEVEL }),
    ...(levelsPerGeneration < 2 && { screenedLevels: 'It needs 2 or more fresh levels.' }),
    ...(levelsPerGeneration < 2 && { evolveLevels: 'It needs 2 or more fresh levels.' }),
    ...((levelsPerGeneration < 2 || screenedLevels === 0) && { pieceReach: 'It needs screened levels.' }),
    ...(!fresh && { validationLevels: 'It needs fresh levels.' }),
    ...(start === 'detectors' &&
      sensors !== 'classic' && { start: 'Only the classic sensors have detectors, so weights are just random.' }),
  };
}
