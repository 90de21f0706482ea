/** Users' modules, in a folder that has no node_modules. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { jsonLines, startCommandIn } from './command';
import { folderForTest } from './scratch';

/** Walk to a random spot. `fields` replace its own. */
export const seek = (fields = '') => `import { defineTask } from 'evolarium';
const task = {
  name: 'seek', version: 1, inputs: ['gap'], outputs: ['move'], maxSteps: 10, solved: -3,
  reset: (random) => 2 * random() - 1,
  observe: (gap) => [gap],
  step: (gap, [move]) => ({ state: gap - move / 4, reward: -Math.abs(gap) }),
};
export default defineTask({ ...task, ${fields} });`;

/** `state.round` is the generation. */
export const climb = (fields = '') => `import { defineOptimizer } from 'evolarium';
const optimizer = {
  name: 'climb', version: 1,
  init: ({ genes, population }) => ({ round: 0, population, best: Array(genes).fill(0) }),
  ask: ({ population, best }, random) => Array.from({ length: population }, () => best.map((x) => x + random() - 0.5)),
  tell: (state, genomes, scores) => ({ ...state, round: state.round + 1, best: genomes[scores.indexOf(Math.max(...scores))] }),
};
export default defineOptimizer({ ...optimizer, ${fields} });`;

/** A command line is split at its spaces. */
export function moduleFolder(files: Record<string, string> = {}) {
  const folder = folderForTest();
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  for (const [name, text] of Object.entries({ 'seek.js': seek(), 'climb.js': climb(), ...files })) write(name, text);
  const start = (line: string) => {
    const command = startCommandIn(folder, ...line.split(' '));
    onTestFinished(() => void command.child.kill('SIGKILL'));
    let stderr = '';
    command.child.stderr.on('data', (text) => (stderr += text));
    const says = (words: RegExp) =>
      new Promise<void>((resolve) => {
        const look = () => words.test(stderr) && resolve();
        command.child.stderr.on('data', look);
        look();
      });
    return { ...command, says };
  };
  const lines = async (line: string) => {
    const { status, stdout, stderr } = await start(`${line} --json`).ended;
    if (status !== 0) throw new Error(stderr);
    return jsonLines(stdout);
  };
  return { folder, write, start, lines, summary: async (line: string) => (await lines(line)).at(-1) };
}
