import { type Command, Option } from 'commander';
import type { Lab } from '../../core/lab/lab';
import { MAX_GENERATION, MAX_SEED } from '../../core/recipe';
import { parseValue, type Setting } from '../../core/settings';
import { MAX_WORKERS } from '../../workers/node-pool';
import { checkWritable } from '../files/files';
import { type TileOptions, tileOption } from '../files/tiles';
import type { LabCommands } from '../lab-command';
import { LAB_MEANING, type ModuleOptions, moduleOption, openLab } from '../modules';
import { jsonOption, setOption, wholeOption } from '../terminal/options';
import { type TrainOptions, USUAL_GENERATIONS, USUAL_SEED } from '../train/driver';
import { fileOptions, withFiles } from '../train/file-flags';
import { trainInThread } from '../train/train-thread';

const SECONDS: Setting = { kind: 'number', label: 'Seconds', meaning: '', default: 1, min: 0, max: 31_536_000 };

export function addTrainCommand(program: Command, builtIn: readonly Lab[], commands: LabCommands): void {
  const train = program
    .command('train')
    .description('train a lab, or a task of your own, without the page')
    .argument('<lab>', LAB_MEANING)
    .addOption(wholeOption('--seed <N>', `the run's seed (default: ${USUAL_SEED})`, 0, MAX_SEED))
    .addOption(
      wholeOption(
        '--generations <N>',
        `how many (default: ${USUAL_GENERATIONS}); for aria, how many levels (default: all)`,
        1,
        MAX_GENERATION,
      ),
    )
    .addOption(
      new Option('--seconds <N>', 'stop after the generation in which this time runs out').argParser((text) =>
        parseValue('--seconds', SECONDS, text),
      ),
    )
    .option('--until-solved', 'stop when the run succeeds; only --generations or --seconds ends it sooner')
    .option('--preset <NAME>', 'start from a named set of settings')
    .addOption(setOption());
  for (const option of fileOptions(commands)) train.addOption(option);
  train
    .addOption(tileOption())
    .addOption(
      wholeOption('--workers <N>', 'worker threads (default: one a core); aria and rpg need only one', 1, MAX_WORKERS),
    )
    .addOption(
      new Option(
        '--resume <RUN>',
        'go on from a saved run, a share link or a shipped run, with --set, --level and --body from then on',
      ).conflicts(['seed', 'preset']),
    )
    .option('--out <RUN>', 'save the run to this file: every 10 seconds, and when it ends or is stopped')
    .addOption(moduleOption())
    .addOption(jsonOption())
    .action(async (source: string, given: TrainOptions & ModuleOptions & TileOptions) => {
      const { labs, lab, modules } = await openLab(builtIn, source, given);
      const options = await withFiles(commands, lab, { ...given, modules });
      if (options.out !== undefined) await checkWritable(options.out);
      await trainInThread(labs, lab, options);
    });
}
