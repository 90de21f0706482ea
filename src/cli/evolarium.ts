#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../core/input-error';
import { addAblateCommand } from './commands/ablate';
import { addBodyCommand } from './commands/body';
import { addEvaluateCommand } from './commands/evaluate';
import { addLevelCommand } from './commands/level';
import { addPlayCommand } from './commands/play';
import { addReportCommand } from './commands/report';
import { addServeCommand } from './commands/serve';
import { addSettingsCommand } from './commands/settings';
import { addSweepCommand } from './commands/sweep';
import { addTrainCommand } from './commands/train';
import { addWorkerCommand } from './commands/worker';
import { refuseRepeats } from './terminal/options';
import { stopWhenOutputIsLost } from './terminal/stop-signal';

const BAD_INPUT = 2;

stopWhenOutputIsLost();

const program = new Command('evolarium')
  .description('Watch, steer and test learning with no teacher.')
  .version(version)
  .exitOverride();
for (const add of [
  addServeCommand,
  addSettingsCommand,
  addTrainCommand,
  addEvaluateCommand,
  addAblateCommand,
  addLevelCommand,
  addBodyCommand,
  addPlayCommand,
  addSweepCommand,
  addWorkerCommand,
  addReportCommand,
])
  add(program);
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
