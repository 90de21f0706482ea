/** Which settings do nothing, given the others. */
import { GENERATED } from './levels';
import type { PlatformerSettings } from './settings';

type Key = keyof PlatformerSettings;

export function idleSettings(settings: PlatformerSettings): Record<string, string> {
  const { optimizer, levelsPerGeneration, level, sensors, start } = settings;
  const fresh = levelsPerGeneration > 0;
  const boost: Key[] = ['stagnationLimit', 'boostRate', 'boostStrength'];
  const rules: [idle: boolean, keys: Key[], reason: string][] = [
    [fresh, boost, 'Stagnation is not counted on fresh levels.'],
    [
      optimizer !== 'ga',
      ['mutationRate', 'elites', 'tournament', 'crossover', 'alpha', ...boost],
      'Only the genetic algorithm uses it.',
    ],
    [optimizer === 'cma' || optimizer === 'random', ['mutationStrength'], 'This optimiser does not mutate.'],
    [optimizer === 'ga' && settings.crossover === 0, ['alpha'], 'It needs crossover.'],
    [optimizer !== 'cma', ['sigma'], 'Only CMA-ES uses it.'],
    [optimizer !== 'archive', ['restartAfter'], 'Only archive search uses it.'],
    [fresh, ['levelSeed'], 'Every generation gets fresh levels.'],
    [level !== GENERATED, ['levelSeed'], 'The run plays a level of your own.'],
    [levelsPerGeneration < 2, ['screenedLevels'], 'It needs 2 or more fresh levels.'],
    [!fresh, ['validationLevels'], 'It needs fresh levels.'],
    [start === 'detectors' && sensors === 'vision', ['start'], 'Vision has no distances, so weights are just random.'],
  ];
  return Object.fromEntries(rules.flatMap(([idle, keys, reason]) => (idle ? keys.map((key) => [key, reason]) : [])));
}
