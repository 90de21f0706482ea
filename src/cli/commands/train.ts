import { type Command, Option } from 'commander';
import { InputError } from '../../core/input-error';
import { MAX_GENERATION, MAX_SEED } from '../../core/recipe';
import { parseValue, type Setting } from '../../core/settings';
import { encodeBody } from '../../labs/creature/model/body/code';
import { MAX_WORKERS } from '../../workers/node-pool';
import { checkWritable } from '../files/files';
import { readAriaLevel, readLevelCodes } from '../files/level-file';
import { jsonOption, setOption, wholeOption } from '../terminal/options';
import { type TrainOptions, USUAL_GENERATIONS, USUAL_SEED } from '../train/driver';
import { trainInThread } from '../train/train-thread';
import { BODY_MEANING, readBody } from './body';

const SECONDS: Setting = { kind: 'number', label: 'Seconds', meaning: '', default: 1, min: 0, max: 31_536_000 };

export function addTrainCommand(program: Command): void {
  program
    .command('train')
    .description('train a lab without the page')
    .argument('<lab>')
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
    .option('--preset <NAME>', 'start from a named set of settings')
    .addOption(setOption())
    .option('--level <FILE>', 'a level of your own: a text grid for the platformer, or JSON for aria')
    .option('--body <NAME|FILE>', `for the creature lab: ${BODY_MEANING}`)
    .addOption(
      wholeOption('--workers <N>', 'worker threads (default: one a core); aria and rpg need only one', 1, MAX_WORKERS),
    )
    .addOption(
      new Option(
        '--resume <RUN>',
        'go on from a saved or shipped run, with --set, --level and --body from then on',
      ).conflicts(['seed', 'preset']),
    )
    .option('--out <RUN>', 'save the run to this file: every 10 seconds, and when it ends or is stopped')
    .addOption(jsonOption())
    .action(async (lab: string, given: TrainOptions) => {
      const withLevel = await withFile(lab, given, 'level', {
        platformer: ['level', async (path) => (await readLevelCodes([path]))[0].code],
        aria: ['painted', readAriaLevel],
      });
      const options = await withFile(lab, withLevel, 'body', {
        creature: ['body', async (source) => encodeBody(await readBody(source))],
      });
      if (options.out !== undefined) await checkWritable(options.out);
      await trainInThread(lab, options);
    });
}

/** A flag that names a file is a way to give a text setting. `readers` holds the labs that have the flag. */
async function withFile(
  lab: string,
  options: TrainOptions,
  flag: 'body' | 'level',
  readers: Record<string, [key: string, read: (source: string) => Promise<string>]>,
): Promise<TrainOptions> {
  const { [flag]: source, set = [] } = options;
  if (source === undefined) return options;
  if (!Object.hasOwn(readers, lab)) {
    throw new InputError(`--${flag} is for the ${Object.keys(readers).join(' or ')} lab, not for ${lab}.`);
  }
  const [key, read] = readers[lab];
  if (set.some(([given]) => given === key)) throw new InputError(`Give either --${flag} or --set ${key}=, not both.`);
  return { ...options, set: [...set, [key, await read(source)]] };
}
