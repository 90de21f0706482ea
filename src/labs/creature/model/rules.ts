/** The creature lab's settings, presets and metric. */

import { quote } from '../../../core/input-error';
import { MAX_SEED } from '../../../core/recipe';
import { preset } from '../../../core/settings';
import { HIDDEN, taskRules, tuned } from '../../../core/training/rules';
import { BODY_RANGE, decodeBody, encodeBody } from './body/code';
import { STARTERS } from './body/starters';
import { gaitSpace } from './gait';
import { FITNESS } from './measures';
import { creatureMetric } from './metric';
import type { CreatureSettings, Objective } from './settings';
import { isCourseCode } from './terrain/code';
import {
  describeTerrain,
  FLAT,
  freshCourses,
  hasCourse,
  isGenerated,
  readTerrain,
  TERRAIN_RANGE,
} from './terrain/terrain';

/** The settings that a trial reads, beside the body and the course. Scores are kept only while these stay the same. */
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
  'groundSense',
  'trialSeconds',
] as const;

const RULES = 'Rules against cheats';
const GROUND = 'Ground and time';

const DOING = { run: 'running', swim: 'swimming', jump: 'jumping' };
/** The terrains whose keys cannot follow "on". */
const GROUNDS: Readonly<Record<string, string>> = { slope: 'a slope', mixed: 'mixed ground' };

function toggle(label: string, meaning: string, on: boolean, drawer?: string) {
  return { kind: 'switch', label, meaning, default: on, drawer } as const;
}

export const creatureRules = taskRules<CreatureSettings>({
  lab: 'creature',
  rules: 1,
  metric: creatureMetric,
  behaviour: ({ task }) => gaitSpace(task),
  keepsGrid: true,
  subject(settings) {
    const { body, task, terrain } = settings;
    const ground = isCourseCode(terrain) ? 'your course' : (GROUNDS[terrain] ?? terrain);
    return `${decodeBody(body).name || 'Your body'} ${DOING[task]}${hasCourse(settings) ? ` on ${ground}` : ''}`;
  },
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
      isDrawing: (code) => !Object.hasOwn(STARTERS, code),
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
    groundSense: toggle(
      'Ground sense',
      'The brain feels how high the ground is at 8 places ahead.',
      false,
      'Body and senses',
    ),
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
    terrain: {
      kind: 'text',
      label: 'Terrain',
      meaning: 'The ground to cross: a kind that is made from a seed, or a course of your own.',
      default: FLAT,
      range: TERRAIN_RANGE,
      read: readTerrain,
      describe: describeTerrain,
      isDrawing: isCourseCode,
    },
    terrainSeed: {
      kind: 'whole',
      label: 'Terrain seed',
      meaning: 'Picks the course. Change it in mid-run to see what carries over.',
      default: 1,
      min: 0,
      max: MAX_SEED,
      drawer: GROUND,
    },
    roughness: {
      kind: 'number',
      label: 'Roughness',
      meaning: 'How steep the hills are, how high the steps and hurdles, and how wide the gaps.',
      default: 0.5,
      min: 0,
      max: 1,
      slider: { max: 1, step: 0.05 },
      drawer: GROUND,
    },
    coursesPerGeneration: {
      kind: 'whole',
      label: 'Fresh courses',
      meaning: 'Each generation is scored on this many new courses. At 0 all cross the same one.',
      default: 0,
      min: 0,
      max: 64,
      slider: { max: 16, step: 1 },
      drawer: GROUND,
    },
    validationCourses: {
      kind: 'whole',
      label: 'Validation courses',
      meaning: 'With fresh courses, the champion to keep is chosen on this many others, which are never trained on.',
      default: 50,
      min: 1,
      max: 1000,
      drawer: GROUND,
    },
    trialSeconds: {
      kind: 'whole',
      label: 'Trial length',
      meaning: 'How many seconds a trial lasts.',
      default: 10,
      min: 1,
      max: 60,
      slider: { max: 60, step: 1 },
      drawer: GROUND,
    },
  }),
  presets: {
    quadruped: {},
    biped: { body: 'biped' },
    hopper: { body: 'hopper', task: 'jump' },
    swimmer: { body: 'swimmer', task: 'swim' },
    'all-terrain': {
      terrain: 'mixed',
      coursesPerGeneration: 4,
      validationCourses: 100,
      optimizer: 'cma',
      population: 64,
      hidden: 4,
      groundSense: true,
      tiltSense: true,
      speedSense: true,
    },
  },
  idle: idleSettings,
  scoring: TASK_KEYS,
});

function idleSettings(settings: CreatureSettings): Record<string, string> {
  const { task, reshape, slowBrain, body, terrain } = settings;
  const afloat = 'A swimmer never touches the floor.';
  const drawnOrFlat = terrain === FLAT ? 'The ground is flat.' : 'The run is on a course of your own.';
  const seedless = task === 'swim' ? afloat : drawnOrFlat;
  return {
    ...(freshCourses(settings) > 0
      ? { terrainSeed: 'Every generation gets fresh courses.' }
      : { validationCourses: 'It needs fresh courses.' }),
    ...(!isGenerated(settings) && { terrainSeed: seedless, roughness: seedless, coursesPerGeneration: seedless }),
    ...(!reshape && { lockLength: 'It needs body reshaping.' }),
    ...(!slowBrain && { brainHz: 'It needs a slow brain.' }),
    ...(!decodeBody(body).joints.some(({ head }) => head) && { headRule: 'This body has no head.' }),
    ...(task !== 'run' && { headRule: 'It holds only for running.' }),
    ...(task === 'swim' && { bellyDrag: afloat, hardLanding: afloat, terrain: afloat, groundSense: afloat }),
  };
}

/** What a starter is drawn for. Undefined for the code of any other body. */
export function starterTask(code: string): Objective | undefined {
  if (!Object.hasOwn(STARTERS, code)) return undefined;
  return preset(creatureRules.table, code).task;
}
