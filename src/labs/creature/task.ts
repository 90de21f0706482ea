/** The creature lab as the training loop sees it. */

import { PROGRESS } from '../../core/formula/progress';
import { spreadIndexes } from '../../core/statistics';
import { speciesAt, turnFor } from '../../core/training/champion';
import type { Champion } from '../../core/training/individual';
import type { Run } from '../../core/training/run';
import type { State } from '../../core/training/state';
import type { Task } from '../../core/training/task';
import type { Turn } from '../../core/turn';
import { bodyLength } from './model/body/body';
import { decodeBody, partsCode, sameParts } from './model/body/code';
import { blueprintOf, CLOCK, nodeName, scriptName } from './model/brain';
import { diagnose, remedyOf } from './model/diagnosis';
import { gaitSpace } from './model/gait';
import { creatureMetric } from './model/metric';
import { episodeSettings, policy } from './model/policy';
import { creatureRace } from './model/race';
import { film, record } from './model/recording';
import { creatureRules, TASK_KEYS } from './model/rules';
import type { CreatureSettings } from './model/settings';
import { trialsIn } from './model/terrain/courses';
import { creatureOf } from './model/trial';
import type { CreatureScene, CreatureTypes } from './model/types';
import { evaluate, trials, tryOn, tryUnseen } from './scoring';

const MAX_GHOSTS = 24;

function scene(champion: Champion, state: State | null, turn: Turn<CreatureSettings>): CreatureScene {
  const { generation, settings } = turn;
  const [shown] = trialsIn(turn);
  const [own] = trialsIn(turnFor(champion, turn));
  const recording = record(creatureOf(decodeBody(own.body), champion.genome, own), own);
  const alone = {
    generation,
    champion,
    frames: recording.frames,
    settings,
    recording,
    species: null,
    ghosts: [],
    ...(recording.measures && { formula: { source: settings.fitness, measures: recording.measures } }),
  };
  if (!state) return alone;
  const { ids, genomes } = state.population;
  const body = decodeBody(settings.body);
  const home = ids.indexOf(champion.id);
  const ghosts = spreadIndexes(ids.length, MAX_GHOSTS)
    .filter((place) => place !== home)
    .map((place) => ({
      ...film(creatureOf(body, genomes[place], shown), shown),
      species: speciesAt(state, place),
    }));
  return { ...alone, species: speciesAt(state, home), ghosts };
}

/** Nothing, for a run that is not stuck. */
function stuckFields({ champion, recipe }: Run<CreatureTypes>, turn: Turn<CreatureSettings>): object {
  if (!champion) return {};
  const [settings] = trialsIn(turnFor(champion, turn));
  const trial = film(creatureOf(decodeBody(settings.body), champion.genome, settings), settings);
  const diagnosis = diagnose(trial, settings, recipe, turn.generation);
  if (!diagnosis) return {};
  const remedy = remedyOf(settings);
  const flags = `${settings.task === 'run' ? '' : ` --task ${settings.task}`}${remedy?.addsLeg ? ' --add-leg' : ''}`;
  const mend = remedy && `${remedy.actions.join('. ')}. "evolarium body fix FILE${flags}" prints the mended body.`;
  return { stuck: diagnosis.reason, diagnosis: diagnosis.message, ...(mend && { mend }) };
}

export const creature: Task<CreatureTypes> = {
  ...creatureRules,
  blueprint: (settings) => blueprintOf(decodeBody(settings.body), settings),
  nodeName: (node, { body }) => nodeName(decodeBody(body), node),
  scriptName: (node, { body }) => scriptName(decodeBody(body), node),
  behaviour: ({ task }) => gaitSpace(task),
  measures: [PROGRESS],
  scoringOf: (settings) =>
    [partsCode(settings.body), creatureMetric.scale(settings), ...TASK_KEYS.map((key) => settings[key])].join('/'),
  evaluate,
  trials,
  tryOn,
  unseen: tryUnseen,
  scene,
  firstInputs: ({ clockToAll }) => (clockToAll ? [CLOCK] : []),
  hasNewBody: (before, { body }) => !sameParts(before.body, body),
  own: ({ body, tiltSense, speedSense, groundSense, reshape }, encoding) => ({
    body,
    ...(encoding === 'vector' && { tiltSense, speedSense, groundSense, reshape }),
  }),
  policy,
  episodeSettings,
  searchKeys: ['clockToAll', 'coursesPerGeneration', 'validationCourses'],
  race: creatureRace,
  // Two vectors, so that the kernel has something to overlap.
  smallestJob: 4,
  summary: (run, turn) => ({ bodyLength: bodyLength(decodeBody(turn.settings.body)), ...stuckFields(run, turn) }),
};
