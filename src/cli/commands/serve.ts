import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError, quote } from '../../core/input-error';
import type { Lab } from '../../core/lab/lab';
import { LIBRARY_FILE, PAGE_FOLDER } from '../files/files';
import { openModules } from '../modules';
import type { ModuleServer } from '../server/module-server';
import { pageServer } from '../server/page-server';
import { wholeOption } from '../terminal/options';

const HOST = '127.0.0.1';
/** Browsers keep saved runs by address, so the port stays the same whenever it can. */
const USUAL_PORT = 4680;
const PORTS_TO_TRY = 20;

export function addServeCommand(program: Command, labs: readonly Lab[]): void {
  program
    .command('serve', { isDefault: true })
    .description(`run the app on ${HOST} (the default command)`)
    .argument('[module...]', 'tasks and optimisers of your own, as in ./cart-pole.js; each task gets a tab')
    .addOption(wholeOption('--port <N>', `the port; 0 takes any free one (default: ${USUAL_PORT})`, 0, 65_535))
    .option('--no-open', 'do not open a browser')
    .action(async (paths: string[], options: { port?: number; open: boolean }) => {
      // As the default command, this also gets whatever word names no other.
      if (paths.length > 0 && program.args[0] !== 'serve') {
        const names = program.commands.map((command) => command.name()).join(', ');
        const advice = /\.m?js$/.test(paths[0]) ? ' To open a module on the page, put serve before it.' : '';
        throw new InputError(`There is no command ${quote(paths[0])}. The commands are: ${names}.${advice}`);
      }
      const { modules, tasks } = await checkModules(labs, paths);
      const server = await pageServer(PAGE_FOLDER, modules);
      await listen(server, options.port);
      const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      console.log(`Evolarium is at ${address}`);
      for (const task of tasks) console.log(`The tab of ${task} is at ${address}#/${task}`);
      if (options.open) await openBrowser(tasks.length > 0 ? `${address}#/${tasks[0]}` : address);
    });
}

/** `tasks` are the names of the tasks among them. */
async function checkModules(
  builtIn: readonly Lab[],
  paths: readonly string[],
): Promise<{ modules?: ModuleServer; tasks: string[] }> {
  if (paths.length === 0) return { tasks: [] };
  const { labs, modules: urls } = await openModules(builtIn, { module: paths });
  const tasks = labs.slice(builtIn.length);
  for (const lab of tasks) await lab.task?.();
  const files = [...new Set(urls)].map((url) => relative('.', fileURLToPath(url)));
  const { moduleServer } = await import('../server/module-server');
  return { modules: await moduleServer(PAGE_FOLDER, LIBRARY_FILE, files), tasks: tasks.map(({ id }) => id) };
}

async function listen(server: Server, asked: number | undefined): Promise<void> {
  for (let port = asked ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, HOST), 'listening');
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
      const cause = `Port ${port} is ${code === 'EACCES' ? 'not open to this user' : 'in use'}.`;
      if (asked !== undefined || port === USUAL_PORT + PORTS_TO_TRY) {
        throw new InputError(`${cause} Choose another with --port.`);
      }
      console.error(`${cause} Trying the next.`);
    }
  }
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(address);
  } catch {
    console.error('No browser could be started. Open the address yourself.');
  }
}
