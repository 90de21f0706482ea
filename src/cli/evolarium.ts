#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../core/input-error';
import { LABS } from '../labs/labs';
import { addAblateCommand } from './commands/ablate';
import { addEvaluateCommand } from './commands/evaluate';
import { addExportCommand } from './commands/export';
import { addRankCommand } from './commands/rank';
import { addReportCommand } from './commands/report';
import { addServeCommand } from './commands/serve';
import { addSettingsCommand } from './commands/settings';
import { addSweepCommand } from './commands/sweep';
import { addTrainCommand } from './commands/train';
import { addWorkerCommand } from './commands/worker';
import { loadCommands } from './lab-command';
import { exitDespiteModules } from './modules';
import { refuseRepeats } from './terminal/options';
import { stopWhenOutputIsLost } from './terminal/stop-signal';

const BAD_INPUT = 2;

stopWhenOutputIsLost();

const program = new Command('evolarium')
  .description('Watch, steer and test learning with no teacher.')
  .version(version)
  .exitOverride();
const commands = await loadCommands(LABS);
addServeCommand(program, LABS);
addSettingsCommand(program, LABS);
addTrainCommand(program, LABS, commands);
addEvaluateCommand(program, LABS, commands);
addRankCommand(program, LABS, commands);
addAblateCommand(program, LABS);
addExportCommand(program, LABS);
for (const { addCommands } of commands.values()) addCommands?.(program);
addSweepCommand(program, LABS, commands);
addWorkerCommand(program, LABS);
addReportCommand(program);
refuseRepeats(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = error instanceof InputError ? BAD_INPUT : 1;
  }
}
// A server goes on after its command has returned.
if (program.args[0] !== 'serve') exitDespiteModules();
