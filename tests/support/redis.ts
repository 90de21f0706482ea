/** The system's `redis-server`, on a free loopback port and with nothing on disk. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** A port that was ours a moment ago, so nothing listens on it. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startRedis({ port = 0, password = '' } = {}) {
  port ||= await freePort();
  const settings = {
    bind: '127.0.0.1',
    port,
    save: '',
    dir: tmpdir(),
    dbfilename: `none-${port}`,
    requirepass: password,
  };
  const args = Object.entries(settings).flatMap(([key, value]) => [`--${key}`, String(value)]);
  const server = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
  await new Promise((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) => /ready to accept/i.test(line) && resolve(line));
    server.once('error', reject).once('exit', () => reject(new Error('redis-server did not start.')));
  });
  const closed = once(server, 'close');
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    async stall(ms: number) {
      server.kill('SIGSTOP');
      await sleep(ms);
      server.kill('SIGCONT');
    },
    async stop() {
      server.kill('SIGKILL');
      await closed;
    },
  };
}
