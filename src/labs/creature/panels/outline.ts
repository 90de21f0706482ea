import { plural } from '../../../core/words';
import type { TaskOutline } from '../../../ui/training/outline';
import { decodeBody, sameParts } from '../model/body/code';
import { blueprintOf, nodeName } from '../model/brain';
import { gaitSpace } from '../model/gait';
import { creatureRules } from '../model/rules';
import type { Objective } from '../model/settings';
import { freshCourses } from '../model/terrain/terrain';
import type { CreatureTypes } from '../model/types';
import { Locator } from './Locator';

const SCORED: Record<Objective, string> = {
  run: 'the metres that it ran',
  swim: 'the metres that it swam',
  jump: 'the heights of its hops, added up',
};

export const creatureOutline: TaskOutline<CreatureTypes> = {
  ...creatureRules,
  blueprint: (settings) => blueprintOf(decodeBody(settings.body), settings),
  nodeName: (node, { body }) => nodeName(decodeBody(body), node),
  behaviour: ({ task }) => gaitSpace(task),
  hasNewBody: (before, { body }) => !sameParts(before.body, body),
  gridWords: { title: 'Gait archive', elite: 'gait', way: 'way of moving', key: 'gait' },
  Locator,
  outputsName: 'muscles',
  describeTrial: (settings) =>
    freshCourses(settings) > 1
      ? `It worked the body on ${plural(freshCourses(settings), 'fresh course')}, and scored the mean of ${SCORED[settings.task]}.`
      : `It worked the body for one trial, and scored ${SCORED[settings.task]}.`,
};
