/** `npm run bench` runs every section, and `npm run bench -- kernel lesson` the named ones. */
import { availableParallelism, cpus } from 'node:os';

// Each loads on demand, so that a probe's memory holds none of the others' libraries.
const SECTIONS: Record<string, () => Promise<void>> = {
  kernel: async () => (await import('./platformer/kernel')).kernel(),
  generations: async () => (await import('./platformer/generations')).generations(),
  neat: async () => (await import('./platformer/neat')).neat(),
  formula: async () => (await import('./formula')).formula(),
  released: async () => (await import('./released')).released(),
  'two-workers': async () => (await import('./platformer/generations')).twoWorkers(),
  scaling: async () => (await import('./platformer/generations')).scaling(),
  lesson: async () => (await import('./platformer/lesson')).lesson(),
  'dead-end': async () => (await import('./platformer/dead-end')).deadEnd(),
  'frame-work': async () => (await import('./platformer/frame-work')).frameWork(),
  memory: async () => (await import('./platformer/memory')).memory(),
  generalist: async () => (await import('./platformer/generalising')).generalist(),
  unseen: async () => (await import('./platformer/generalising')).unseenLevels(),
  pathfinder: async () => (await import('./platformer/pathfinder')).shippedPathfinder(),
  'pathfinder-preset': async () => (await import('./platformer/pathfinder')).pathfinderPreset(),
  solver: async () => (await import('./platformer/real-levels')).solver(),
  'level-files': async () => (await import('./platformer/real-levels')).levelFiles(),
  'real-levels': async () => (await import('./platformer/real-levels')).realLevels(),
  rugged: async () => (await import('./platformer/evolving-levels')).rugged(),
  'evolve-levels': async () => (await import('./platformer/evolving-levels')).evolveLevels(),
  challenge: async () => (await import('./platformer/evolving-levels')).challenge(),
  physics: async () => (await import('./creature/physics')).physics(),
  ground: async () => (await import('./creature/ground')).ground(),
  'all-terrain': async () => (await import('./creature/ground')).allTerrain(),
  'creature-speed': async () => (await import('./creature/speed')).defaultRun(),
  'creature-speed-200': async () => (await import('./creature/speed')).largePopulation(),
  'terrain-speed': async () => (await import('./creature/speed')).roughGround(),
  xor: async () => (await import('./creature/xor')).xor(),
  running: async () => (await import('./creature/gaits')).running(),
  'other-bodies': async () => (await import('./creature/gaits')).otherBodies(),
  'first-drawings': async () => (await import('./creature/first-drawings')).firstDrawings(),
  senses: async () => (await import('./creature/gaits')).options(),
  'platformer-optimizers': async () => (await import('./optimizers')).optimizers('platformer'),
  'creature-optimizers': async () => (await import('./optimizers')).optimizers('creature'),
  'cart-pole': async () => (await import('./library/cart-pole')).solving(),
  'cart-pole-time': async () => (await import('./library/cart-pole')).timeToSolve(),
  'module-workers': async () => (await import('./library/workers')).moduleWorkers(),
  arena: async () => (await import('./rpg/arena')).arena(),
  aria: async () => (await import('./aria/learning')).learning(),
  queue: async () => (await import('./queue')).queue(),
  generators: async () => (await import('./generators')).generators(),
};

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(SECTIONS, name));
if (names[0] === '--probe') {
  await (await import('./platformer/probe')).probe(JSON.parse(names[1]));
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
