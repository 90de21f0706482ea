import { InputError, quote } from '../../../core/input-error';
import type { SettingsTable } from '../../../core/settings';
import type { LabRules } from '../../../core/training/evolution';
import { BODY_RANGE, decodeBody, encodeBody } from './body/code';
import { STARTERS } from './body/starters';
import { GAIT_CELLS } from './gait';

export type TaskName = 'run' | 'swim' | 'jump';

export type CreatureSettings = {
  readonly body: string;
  readonly task: TaskName;
  readonly optimizer: 'neat' | 'map-elites';
  readonly population: number;
  readonly mutationStrength: number;
  readonly reshape: boolean;
  readonly headRule: boolean;
  readonly slowBrain: boolean;
  readonly brainHz: number;
  readonly bellyDrag: boolean;
  readonly hardLanding: boolean;
  readonly lockLength: boolean;
  readonly strength: number;
  readonly tiltSense: boolean;
  readonly speedSense: boolean;
  readonly clockToAll: boolean;
  readonly addWire: number;
  readonly addNeuron: number;
  readonly crossover: number;
  readonly species: number;
  readonly stagnationLimit: number;
  readonly breedFrom: string;
};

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
] as const;

const RULES = 'Rules against cheats';
const BREED_FROM_RANGE = `none, or a cell from 0 to ${GAIT_CELLS - 1}, as in 27 or 27-2`;

/** The cell that a value of `breedFrom` names. The count after the dash lets one cell be chosen twice running. */
export function breedingCell(value: string): number | null {
  const cell = Number(/^(\d{1,2})(-\d{1,9})?$/.exec(value)?.[1]);
  return cell < GAIT_CELLS ? cell : null;
}

function toggle(label: string, meaning: string, on: boolean, drawer?: string) {
  return { kind: 'switch', label, meaning, default: on, drawer } as const;
}

function chance(label: string, meaning: string, usual: number) {
  const slider = { max: 1, step: 0.01 };
  return { kind: 'number', label, meaning, default: usual, min: 0, max: 1, slider, drawer: 'NEAT' } as const;
}

const table: SettingsTable<CreatureSettings> = {
  rows: {
    body: {
      kind: 'text',
      label: 'Body',
      meaning: 'The body to move. After a change in mid-run, brains keep every wire whose two ends still exist.',
      default: 'quadruped',
      range: BODY_RANGE,
      read: (text) => encodeBody(decodeBody(text)),
      describe: (code) => quote(decodeBody(code).name),
      drawing: (code) => (Object.hasOwn(STARTERS, code) ? null : decodeBody(code).name || 'Your body'),
    },
    task: {
      kind: 'choice',
      label: 'Task',
      meaning: 'The only score: metres to the right, or the heights of all hops added up.',
      default: 'run',
      options: { run: 'Run', swim: 'Swim', jump: 'Jump' },
    },
    optimizer: {
      kind: 'choice',
      label: 'Optimiser',
      meaning: 'NEAT breeds the best of each species. MAP-Elites breeds from random cells of the gait archive.',
      default: 'neat',
      options: { neat: 'NEAT', 'map-elites': 'MAP-Elites' },
    },
    population: {
      kind: 'whole',
      label: 'Population',
      meaning: 'How many brains are tried in each generation.',
      default: 24,
      min: 2,
      max: 1000,
      slider: { max: 200, step: 1 },
    },
    mutationStrength: {
      kind: 'number',
      label: 'Mutation strength',
      meaning: 'The typical size (σ) of a nudge to a weight.',
      default: 0.5,
      min: 0,
      max: 10,
      slider: { max: 3, step: 0.05 },
    },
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
        'Each founder has a wire from the clock to every muscle.',
        false,
        'Body and senses',
      ),
      restarts: true,
    },
    addWire: chance('New wires', 'The chance that a child gains a wire.', 0.5),
    addNeuron: chance('New neurons', 'The chance that a new neuron splits one of its wires.', 0.05),
    crossover: chance('Crossover', 'The share of children that have two parents.', 0.5),
    species: {
      kind: 'whole',
      label: 'Species',
      meaning: 'The threshold of likeness adapts to hold about this many.',
      default: 5,
      min: 1,
      max: 50,
      slider: { max: 12, step: 1 },
      drawer: 'NEAT',
    },
    stagnationLimit: {
      kind: 'whole',
      label: 'Stagnation limit',
      meaning: 'After this many generations with no new champion, the worse half is heavily mutated.',
      default: 12,
      min: 1,
      max: 1_000_000,
      slider: { max: 50, step: 1 },
      drawer: 'NEAT',
    },
    breedFrom: {
      kind: 'text',
      label: 'Breeding stock',
      meaning: 'When it changes, one whole generation is bred from that cell of the gait archive.',
      default: 'none',
      range: BREED_FROM_RANGE,
      read(text) {
        if (text === 'none' || breedingCell(text) !== null) return text;
        throw new InputError(`breedFrom must be ${BREED_FROM_RANGE}, not ${quote(text)}.`);
      },
      describe: (value) => (value === 'none' ? value : `cell ${breedingCell(value)}`),
    },
  },
  presets: {
    quadruped: {},
    biped: { body: 'biped' },
    hopper: { body: 'hopper', task: 'jump' },
    swimmer: { body: 'swimmer', task: 'swim' },
  },
  conflict: () => null,
  idle: idleSettings,
  scoring: TASK_KEYS,
};

function idleSettings({ task, reshape, slowBrain, optimizer, body }: CreatureSettings): Record<string, string> {
  const afloat = 'A swimmer never touches the floor.';
  return {
    ...(!reshape && { lockLength: 'It needs body reshaping.' }),
    ...(!slowBrain && { brainHz: 'It needs a slow brain.' }),
    ...(!decodeBody(body).joints.some(({ head }) => head) && { headRule: 'This body has no head.' }),
    ...(task !== 'run' && { headRule: 'It holds only for running.' }),
    ...(task === 'swim' && { bellyDrag: afloat, hardLanding: afloat }),
    ...(optimizer !== 'neat' && { stagnationLimit: 'Only NEAT uses it.' }),
  };
}

export const creatureRules: LabRules<CreatureSettings> = { lab: 'creature', rules: 1, table };
