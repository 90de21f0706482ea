/** Creatures on courses. The recipe of `all-terrain` was tuned on validation courses, with seeds above 100. */

import { fileURLToPath } from 'node:url';
import { readChampion } from '../../src/cli/files/run-file';
import { shippedPath } from '../../src/core/lab/shipped';
import { mean } from '../../src/core/statistics';
import type { SeededTrial } from '../../src/core/training/task';
import { FLAT, TERRAINS } from '../../src/labs/creature/model/terrain/terrain';
import { LABS } from '../../src/labs/labs';
import { tryRandomGround } from '../../tests/support/ground';
import { figure, note } from '../measure';

const TRIALS = 10_000;
const TEST_COURSES = 100;

export async function ground(): Promise<void> {
  const faults = Array.from({ length: TRIALS }, (_, seed) => tryRandomGround(seed, 10));
  const count = (failed: (fault: (typeof faults)[number]) => boolean): number => faults.filter(failed).length;
  figure(
    'Of 10,000 random trials, those with a joint inside the ground',
    count(({ clearance }) => !(clearance > 0)),
    { most: 0 },
  );
  note(
    'Least distance from the centre of a joint to the ground, in mm',
    1000 * Math.min(...faults.map(({ clearance }) => clearance)),
  );
  note(
    'Those in which the line of a bone cut a corner',
    count(({ cut }) => cut > 0),
  );
  note('The deepest cut, in mm', 1000 * Math.max(...faults.map(({ cut }) => cut)));
  figure(
    'Those in which a limp body gained energy',
    count(({ gain }) => gain > 0),
    { most: 0 },
  );
}

async function tested(name: string, terrain: string): Promise<SeededTrial[]> {
  const path = fileURLToPath(new URL(`../../public/${shippedPath(name)}`, import.meta.url));
  const { task, run, champion, turn } = await readChampion(LABS, path);
  return [...(task.unseen?.(champion.genome, { ...turn.settings, terrain }, run.recipe, TEST_COURSES) ?? [])].flat();
}

export async function allTerrain(): Promise<void> {
  for (const terrain of Object.keys(TERRAINS).filter((name) => name !== FLAT)) {
    const pair = [await tested('all-terrain', terrain), await tested('quadruped', terrain)];
    const [rough, flat] = pair.map((trials) => mean(trials.map(({ score }) => score)));
    const finished = pair.map((trials) => trials.filter((trial) => trial.finished).length);
    note(
      `${terrain}: all-terrain and quadruped, mean and finished`,
      `${rough.toFixed(1)} m, ${flat.toFixed(1)} m; ${finished.join(', ')}`,
    );
    if (terrain !== 'mixed') continue;
    figure('all-terrain on 100 test courses of mixed, in metres', rough, { least: 10 });
    figure('Against the shipped quadruped', rough / flat, { least: 2 });
  }
}
