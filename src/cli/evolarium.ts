#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError, messageOf } from '../core/input-error';
import { addAblateCommand } from './ablate';
import { addBodyCommand } from './body';
import { addEvaluateCommand } from './evaluate';
import { addLevelCommand } from './level';
import { refuseRepeats } from './options';
import { addPlayCommand } from './play';
import { addReportCommand } from './report';
import { addServeCommand } from './serve';
import { addSettingsCommand } from './settings';
import { stopWhenOutputIsLost } from './stop-signal';
import { addSweepCommand } from './sweep';
import { addTrainCommand } from './train';
import { addWorkerCommand } from './worker';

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
