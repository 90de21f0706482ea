/** An exported champion, as JSON and as a JavaScript module. `docs/export.md` describes both. */
import type { Standalone } from '../training/standalone';

export const CHAMPION_FORMATS = ['json', 'js'] as const;
export type ChampionFormat = (typeof CHAMPION_FORMATS)[number];

/** Goes up when the layout changes. */
const LAYOUT = 1;

const ACT = `const activations = {
  relu: (sum) => (sum > 0 ? sum : 0),
  squash: (sum) => sum / Math.sqrt(1 + sum * sum),
  step: (sum) => (sum > 0 ? 1 : 0),
};

/** Takes a number for each of \`observations\`, and gives one for each of \`actions\`. It keeps no state. */
export function act(observation) {
  if (observation?.length !== observations.length) {
    throw new RangeError(\`act takes a list of \${observations.length} numbers.\`);
  }
  const values = [];
  for (const node of nodes) values.push(nodeValue(node, observation, values));
  return values.slice(-actions.length);
}`;

const nodeValue = (hasClock: boolean): string => `function nodeValue(node, observation, values) {
  if (node.kind === "input") return observation[node.index];
  if (node.kind === "constant") return 1;${hasClock ? '\n  if (node.kind === "clock") return clock(node, observation[node.index]);' : ''}
  let sum = node.bias;
  for (let i = 0; i < node.from.length; i++) sum += node.weights[i] * values[node.from[i]];
  return activations[node.activation](sum);
}`;

const CLOCK = `/** A sine wave. Math.sin rounds differently from engine to engine, and a gait would drift apart. */
function clock({ hertz, rate }, seconds) {
  const turns = (hertz * Math.round(seconds * rate)) / rate;
  const near = turns - Math.round(turns);
  const x = 2 * Math.PI * (Math.abs(near) > 0.25 ? Math.sign(near) / 2 - near : near);
  let series = 1;
  for (let term = 20; term > 0; term -= 2) series = 1 - (series * x * x) / (term * (term + 1));
  return x * series;
}`;

/** A person's words, such as the name of an input, appear only inside strings. */
export function formatChampion(champion: Standalone, format: ChampionFormat): string {
  if (format === 'json') return `${literal({ champion: LAYOUT, ...champion })}\n`;
  const { nodes, ...fields } = champion;
  const hasClock = nodes.some(({ kind }) => kind === 'clock');
  const parts = [
    '// A champion from Evolarium. In environment(task, settings), after reset({ seed }), act() earns `score`.',
    ...Object.entries(fields).map(([name, value]) => `export const ${name} = ${literal(value)};`),
    ACT,
    nodeValue(hasClock),
    ...(hasClock ? [CLOCK] : []),
    `// Each node reads only earlier ones, and the last give the actions.\nconst nodes = ${literal(nodes)};`,
  ];
  return `${parts.join('\n\n')}\n`;
}

/** Text that is both JSON and JavaScript. An object in a list, and a list of numbers or words, take one line. */
function literal(value: unknown, indent: string | null = ''): string {
  // JSON.stringify writes -0 as 0, and some readers take "-0" for a whole number, which has no sign.
  if (Object.is(value, -0)) return '-0.0';
  // Escaped, so that the module can be pasted into a page's <script>.
  if (typeof value !== 'object' || value === null) return JSON.stringify(value).replaceAll('<', '\\u003c');
  const isList = Array.isArray(value);
  const isFlat = indent === null || (isList && typeof value[0] !== 'object');
  const items = isList
    ? value.map((item) => literal(item, null))
    : Object.entries(value).map(([key, item]) => `${literal(key)}: ${literal(item, isFlat ? null : `${indent}  `)}`);
  const inner = isFlat ? items.join(', ') : `${items.map((item) => `\n${indent}  ${item}`).join(',')}\n${indent}`;
  return isList ? `[${inner}]` : `{${inner}}`;
}
