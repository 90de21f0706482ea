import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { LabCommand } from '../../cli/lab-command';
import { setOption, wholeOption } from '../../cli/terminal/options';
import { stopSignal } from '../../cli/terminal/stop-signal';
import { freshRecipe, type TrainOptions, USUAL_SEED } from '../../cli/train/driver';
import { InputError, quote } from '../../core/input-error';
import { MAX_SEED, type Recipe } from '../../core/recipe';
import { replayLink } from './link';
import { phaseOf } from './model/game';
import { type ArenaRun, newRun } from './model/run';
import { type ArenaSettings, arenaRules } from './model/settings';
import { summarise } from './model/why';
import { board, explain, HELP, withTyped } from './terminal';

export const arenaCommand: LabCommand = { addCommands: addPlayCommand };

function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play the monster arena in this terminal')
    .argument('<lab>', 'rpg')
    .addOption(wholeOption('--seed <N>', `the run's seed (default: ${USUAL_SEED})`, 0, MAX_SEED))
    .addOption(setOption())
    .action(async (lab: string, options: TrainOptions) => {
      if (lab !== arenaRules.lab) throw new InputError(`Only rpg can be played in a terminal, not ${quote(lab)}.`);
      const run = await play(newRun(freshRecipe(arenaRules.table, options) as Recipe<ArenaSettings>));
      print(['', ...summarise(run)]);
      if (run.moves) print([`To open this game on the page, add this to its address: ${replayLink(run)}`]);
    });
}

/** Ends with a lost fight, `quit`, a stop such as Ctrl-C, or the end of the input. */
async function play(from: ArenaRun): Promise<ArenaRun> {
  const input = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
  let open = true;
  const leave = (): void => input.close();
  input.on('SIGINT', leave).on('close', () => {
    open = false;
  });
  stopSignal().addEventListener('abort', leave);
  // Lines that were piped in are still read after the input has closed, and a closed interface refuses to prompt.
  const prompt = (): void => void (open ? input.prompt() : process.stdout.write(input.getPrompt()));

  let run = from;
  print([...HELP, '', ...run.log.map(({ text }) => text), ...board(run.game)]);
  prompt();
  for await (const typed of input) {
    // No terminal has echoed it, nor its line break.
    if (!process.stdin.isTTY) print(['']);
    const line = typed.trim().toLowerCase();
    if (['q', 'quit', 'exit'].includes(line)) break;
    if (['?', 'help'].includes(line)) print(HELP);
    else if (['w', 'why'].includes(line)) print(explain(run));
    else run = answer(run, line);
    if (phaseOf(run.game) === 'lost') break;
    prompt();
  }
  input.close();
  // A pipe that its writer keeps open would keep the process alive.
  process.stdin.destroy();
  return run;
}

function answer(before: ArenaRun, line: string): ArenaRun {
  try {
    const run = withTyped(before, line);
    const told = before.log.at(-1)?.number ?? 0;
    print(['', ...run.log.filter(({ number }) => number > told).map(({ text }) => text)]);
    if (phaseOf(run.game) !== 'lost') print(board(run.game));
    return run;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    print([error.message]);
    return before;
  }
}

function print(lines: readonly string[]): void {
  console.log(lines.join('\n'));
}
