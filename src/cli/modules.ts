/** Users' task and optimiser modules on the command line. A command adds `moduleOption`, and gets its labs from `openModules`. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Option } from 'commander';
import { InputError, messageOf } from '../core/input-error';
import { findLab, type Lab } from '../core/lab/lab';
import { loadModule, loadModules, type ModuleLab } from '../workers/load-modules';
import { about } from './files/files';
import { collect, reserveStdout, writeOutput } from './terminal/options';

export interface ModuleOptions {
  readonly module?: readonly string[];
  /** Whether a program reads stdout. What a module prints then goes to stderr. */
  readonly json?: boolean;
}

export interface Opened<L extends Lab> {
  /** The built-in ones, and one for each task module. */
  readonly labs: readonly (L | ModuleLab)[];
  /** The URLs, for other threads to load. */
  readonly modules: readonly string[];
}

/** The help for an argument that `openLab` takes. */
export const LAB_MEANING = 'a lab, or the module of a task, as in ./cart-pole.js';

let hasModules = false;

export function moduleOption(): Option {
  return new Option('--module <FILE>', 'a task or an optimiser of your own; may be repeated').argParser(collect);
}

export async function openModules<L extends Lab>(labs: readonly L[], options: ModuleOptions): Promise<Opened<L>> {
  const { module: paths = [], json } = options;
  hasModules = paths.length > 0;
  if (hasModules && json) reserveStdout();
  const modules: string[] = [];
  for (const path of paths) modules.push(await about(path, () => importFile(path)));
  return { labs: await loadModules(labs, modules), modules };
}

/** `source` is a lab's name or a task's file. `lab` is then its name. */
export async function openLab<L extends Lab>(
  builtIn: readonly L[],
  source: string,
  options: ModuleOptions,
): Promise<Opened<L> & { readonly lab: string }> {
  const isFile = /[./\\]/.test(source);
  const opened = await openModules(builtIn, {
    ...options,
    module: [...(isFile ? [source] : []), ...(options.module ?? [])],
  });
  const { labs, modules } = opened;
  if (isFile) {
    const { name, lab } = await loadModule(modules[0]);
    if (lab) return { ...opened, lab: name };
    throw new InputError(
      `${source} defines an optimiser, not a task. Name a lab or a task, and add: --module ${source} --set optimizer=${name}`,
    );
  }
  const file = [`./${source}.js`, `./${source}.mjs`].find(existsSync) ?? './my-task.js';
  return { ...opened, lab: findLab(labs, source, `give its file, as in ${file}`).id };
}

/** For when a command is done. A timer or a socket that a module has left open would keep the process alive. */
export function exitDespiteModules(): void {
  if (hasModules) writeOutput('', () => process.stderr.write('', () => process.exit()));
}

/** Gives the file's URL. */
async function importFile(given: string): Promise<string> {
  const path = await realpath(pathOf(given));
  const source = await readFile(path, 'utf8');
  const ending = extname(path);
  if (/^\.[cm]?tsx?$/.test(ending)) throw new InputError('This is TypeScript. Compile it, and give the .js file.');
  if (ending === '.cjs') throw new InputError(COMMON_JS);
  if (!/^\.m?js$/.test(ending)) throw new InputError('A module is a JavaScript file whose name ends in .js or .mjs.');
  const url = pathToFileURL(path).href;
  try {
    await loadModule(url);
  } catch (error) {
    throw new InputError(describeFailure((error as Error).cause, url, source));
  }
  return url;
}

/** A path with the backslashes of Windows works on any system. */
function pathOf(given: string): string {
  if (/^[a-z]{2,}:\/\//i.test(given)) {
    if (given.startsWith('file:///')) return fileURLToPath(given);
    throw new InputError('A module is a file on this machine. Download it, read it, and give its path.');
  }
  return existsSync(given) ? given : given.replaceAll('\\', '/');
}

const COMMON_JS =
  'This is CommonJS, and a module must be an ES module in a .js or .mjs file. Write import { defineTask } from "evolarium", and export default defineTask({ ... }).';

function describeFailure(error: unknown, url: string, source: string): string {
  const message = messageOf(error).replace(/\.?$/, '.');
  if (/^(require|module|exports) is not defined/.test(message)) return COMMON_JS;
  const { name, stack = '' } = error instanceof Error ? error : new Error();
  const line = /^:(\d+)/.exec(stack.split(url)[1] ?? '')?.[1] ?? (name === 'SyntaxError' && syntaxLine(source));
  const kind = name === 'Error' || name === 'InputError' ? '' : `${name}: `;
  const place = line ? `Line ${line}: ` : name === 'SyntaxError' ? 'In a file that it imports: ' : '';
  return `${place}${kind}${message}`;
}

/** An import does not say where the syntax is wrong, but Node's check does. */
function syntaxLine(source: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input: source,
    encoding: 'utf8',
  });
  return /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
}
