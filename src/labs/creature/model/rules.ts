/** The creature lab's settings, presets and metric. */

import { quote } from '../../../core/input-error';
import { HIDDEN, taskRules, tuned } from '../../../core/training/rules';
import { BODY_RANGE, decodeBody, encodeBody } from './body/code';
import { STARTERS } from './body/starters';
import { FITNESS } from './measures';
import { creatureMetric } from './metric';
import type { CreatureSettings } from './settings';

/** The settings that a trial reads, beside the body. Scores are kept only while these stay the same. */
export const TASK_KEYS = [
  'task',
  'reshape',
  'strength',
  'tiltSense',
  'speedSense',
  'headRule',
  'slowBrain',
  'brainHz',
  'bellyDrag',
  'hardLanding',
  'lockLength',
  'fitness',
] as const;

const RULES = 'Rules against cheats';

function toggle(label: string, meaning: string, on: boolean, drawer?: string) {
  return { kind: 'switch', label, meaning, default: on, drawer } as const;
}

export const creatureRules = taskRules<CreatureSettings>({
  lab: 'creature',
  rules: 1,
  metric: creatureMetric,
  keepsGrid: true,
  only: { graph: ['clockToAll'] },
  rows: (search) => ({
    body: {
      kind: 'text',
      label: 'Body',
      meaning: 'The body to move. After a change in mid-run, brains keep every connection whose two ends still exist.',
      default: 'quadruped',
      range: BODY_RANGE,
      read: (text) => encodeBody(decodeBody(text)),
      describe: (code) => quote(decodeBody(code).name),
      drawing: (code) => (Object.hasOwn(STARTERS, code) ? null : decodeBody(code).name || 'Your body'),
    },
    task: {
      kind: 'choice',
      label: 'Task',
      meaning: 'What counts as progress: metres to the right, or the heights of all hops added up.',
      default: 'run',
      options: { run: 'Run', swim: 'Swim', jump: 'Jump' },
    },
    ...tuned(search, {
      optimizer: { default: 'neat', drawer: undefined },
      population: { default: 24, max: 1000, slider: { max: 200, step: 1 } },
      mutationRate: {},
      mutationStrength: { default: 0.5 },
    }),
    reshape: toggle('Body reshaping', 'Evolution may move the joints too.', false),
    headRule: toggle(
      'Head rule',
      'A run stops when the head touches the floor. It guards against dragging the body along.',
      true,
    ),
    slowBrain: toggle(
      'Slow brain',
      'Muscles get orders at the brain rate, not on every step. It guards against buzzing along.',
      true,
      RULES,
    ),
    brainHz: {
      kind: 'whole',
      label: 'Brain rate',
      meaning: 'How many times a second a slow brain gives orders.',
      default: 20,
      min: 10,
      max: 60,
      slider: { max: 60, step: 1 },
      drawer: RULES,
    },
    bellyDrag: toggle(
      'Belly drag',
      'Parts that are not feet drag on the floor. It guards against skating on the belly.',
      true,
      RULES,
    ),
    hardLanding: toggle(
      'Hard landings',
      'Landing on a joint that is no foot costs speed, and dazes the brain. It guards against walking on knees.',
      true,
      RULES,
    ),
    lockLength: toggle(
      'Locked length',
      'Reshaping keeps the total length of bone. It guards against winning by growing.',
      true,
      RULES,
    ),
    strength: {
      kind: 'whole',
      label: 'Muscle strength',
      meaning: 'The greatest force of a muscle, in newtons.',
      default: 600,
      min: 50,
      max: 1600,
      slider: { max: 1600, step: 50 },
      drawer: 'Body and senses',
    },
    tiltSense: toggle('Tilt sense', 'The brain feels how far its longest bone has turned.', false, 'Body and senses'),
    speedSense: toggle('Speed sense', 'The brain feels its speed, forward and upward.', false, 'Body and senses'),
    clockToAll: {
      ...toggle(
        'Clock to every muscle',
        'Each founder has a connection from the clock to every muscle.',
        false,
        'Body and senses',
      ),
      restarts: true,
    },
    ...tuned(search, {
      addWire: {},
      addNeuron: {},
      crossover: { default: 0.5, slider: { max: 1, step: 0.01 }, drawer: 'Optimiser' },
      species: {},
      stagnationLimit: { default: 12 },
      breedFrom: {},
      elites: { default: 2, drawer: 'Optimiser' },
      tournament: { drawer: 'Optimiser' },
      alpha: { drawer: 'Optimiser' },
    }),
    hidden: { ...HIDDEN, default: 6, max: 64 },
    fitness: FITNESS.setting,
  }),
  presets: {
    quadruped: {},
    biped: { body: 'biped' },
    hopper: { body: 'hopper', task: 'jump' },
    swimmer: { body: 'swimmer', task: 'swim' },
  },
  idle: idleSettings,
  scoring: TASK_KEYS,
});

function idleSettings({ task, reshape, slowBrain, body }: CreatureSettings): Record<string, string> {
  const afloat = 'A swimmer never touches the floor.';
  return {
    ...(!reshape && { lockLength: 'It needs body reshaping.' }),
    ...(!slowBrain && { brainHz: 'It needs a slow brain.' }),
    ...(!decodeBody(body).joints.some(({ head }) => head) && { headRule: 'This body has no head.' }),
    ...(task !== 'run' && { headRule: 'It holds only for running.' }),
    ...(task === 'swim' && { bellyDrag: afloat, hardLanding: afloat }),
  };
}
