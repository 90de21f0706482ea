/** `npm run bench` runs every section, and `npm run bench -- kernel lesson` the named ones. */
import { availableParallelism, cpus } from 'node:os';
import { generators } from './generators';
import { frameWork } from './platformer/frame-work';
import { generations, scaling, twoWorkers } from './platformer/generations';
import { kernel } from './platformer/kernel';
import { lesson } from './platformer/lesson';
import { memory } from './platformer/memory';
import { probe } from './platformer/probe';

const SECTIONS: Record<string, () => Promise<void>> = {
  kernel,
  generations,
  'two-workers': twoWorkers,
  scaling,
  lesson,
  'frame-work': frameWork,
  memory,
  generators,
};

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (names[0] === '--probe') {
  await probe(JSON.parse(names[1]));
} else if (unknown) {
  console.error(`There is no section "${unknown}". The sections are: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exitCode = 2;
} else {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const name of names.length > 0 ? names : Object.keys(SECTIONS)) {
    console.log(`\n## ${name}`);
    await SECTIONS[name]();
  }
}
