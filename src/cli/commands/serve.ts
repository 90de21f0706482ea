import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { InputError, quote } from '../../core/input-error';
import { PAGE_FOLDER } from '../files/files';
import { pageServer } from '../server/page-server';
import { wholeOption } from '../terminal/options';

const HOST = '127.0.0.1';
/** Browsers keep saved runs by address, so the port stays the same whenever it can. */
const USUAL_PORT = 4680;
const PORTS_TO_TRY = 20;

export function addServeCommand(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description(`run the app on ${HOST} (the default command)`)
    .addOption(wholeOption('--port <N>', `the port; 0 takes any free one (default: ${USUAL_PORT})`, 0, 65_535))
    .option('--no-open', 'do not open a browser')
    .allowExcessArguments()
    .action(async (options: { port?: number; open: boolean }, { args }: Command) => {
      if (args.length > 0) {
        const names = program.commands.map((command) => command.name()).join(', ');
        throw new InputError(`There is no command ${quote(args[0])}. The commands are: ${names}.`);
      }
      const server = await pageServer(PAGE_FOLDER);
      await listen(server, options.port);
      const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
      console.log(`Evolarium is at ${address}`);
      if (options.open) await openBrowser(address);
    });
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
