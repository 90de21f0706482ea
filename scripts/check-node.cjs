// Refuses a Node outside `engines`. It runs before anything is installed, so it uses no package and no recent syntax.
const { engines } = require('../package.json');

const numbersOf = (version) => version.match(/\d+/g).map(Number);
const [major, minor] = numbersOf(process.versions.node);

/** Each is `^X.Y.0` or `>=X.Y.0`. */
const ranges = engines.node.split(' || ').map((range) => {
  const [leastMajor, leastMinor] = numbersOf(range);
  const isOpen = range.startsWith('>=');
  return {
    fits: major === leastMajor ? minor >= leastMinor : isOpen && major > leastMajor,
    words: isOpen ? `${leastMajor}.${leastMinor} or later` : `${leastMajor} from ${leastMajor}.${leastMinor}`,
  };
});

if (!ranges.some(({ fits }) => fits)) {
  const needed = ranges.map(({ words }) => words).join(', or ');
  console.error(`Evolarium needs Node ${needed}. This is Node ${process.versions.node}.`);
  console.error('Install a newer one from https://nodejs.org, and try again.');
  process.exit(1);
}
