/** A race is on a test course, which fresh courses and validation never draw. */
import { settingsAt } from '../../../core/recipe';
import { commonest } from '../../../core/statistics';
import type { RaceRules } from '../../../core/training/race-rules';
import type { CreatureSettings, Objective } from './settings';
import { seedsIn, setOf } from './terrain/courses';
import { freshCourses, hasCourse, isGenerated } from './terrain/terrain';

/** Of those that equally many entrants trained for, the earlier is raced. */
const OBJECTIVES: readonly Objective[] = ['run', 'jump', 'swim'];

export const creatureRace: RaceRules<CreatureSettings> = {
  brainKeys: ['body', 'reshape', 'tiltSense', 'speedSense', 'groundSense'],
  rateKeys: ['brainHz'],
  trainingKeys: ['coursesPerGeneration', 'validationCourses'],
  usual: (trained) => ({
    task: commonest(OBJECTIVES.flatMap((objective) => trained.flatMap(({ task }) => (task === objective ? task : [])))),
    terrain: 'mixed',
  }),
  draw: { key: 'terrainSeed', seeds: () => seedsIn('test') },
  seen(recipe, raced) {
    const starts = [0, ...recipe.changes.map(({ generation }) => generation)];
    const trained = starts.map((start) => settingsAt(recipe, start));
    if (!hasCourse(raced)) {
      const isAfloat = ({ task }: CreatureSettings): boolean => task === 'swim';
      return trained.some((each) => !hasCourse(each) && isAfloat(each) === isAfloat(raced)) ? 'yes' : 'no';
    }
    // At another roughness a seed gives the same course, only higher or lower.
    const alike = trained.filter((each) => hasCourse(each) && each.terrain === raced.terrain);
    if (!isGenerated(raced)) return alike.length > 0 ? 'yes' : 'no';
    if (alike.some((each) => freshCourses(each) === 0 && each.terrainSeed === raced.terrainSeed)) return 'yes';
    return setOf(raced.terrainSeed) !== 'test' && alike.some((each) => freshCourses(each) > 0) ? 'maybe' : 'no';
  },
  describe(settings) {
    const { task, terrain, terrainSeed } = settings;
    if (task === 'swim') return 'open water';
    const hops = task === 'jump' ? ', jumping' : '';
    if (isGenerated(settings)) return `${terrain} course ${terrainSeed}${hops}`;
    return `${hasCourse(settings) ? 'a drawn course' : 'the flat floor'}${hops}`;
  },
};
