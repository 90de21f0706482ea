import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pageServer } from '../../src/cli/server/page-server';
import { folderForTest } from '../support/scratch';

const PAGE = '<title>A page of some length</title>';

async function serve() {
  const folder = folderForTest();
  writeFileSync(join(folder, 'index.html'), PAGE);
  const server = await pageServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const open = async (path: string, headers = {}) =>
    (await once(get({ host: '127.0.0.1', port: server.address().port, path, headers, agent: false }), 'response'))[0];
  const ask = async (path: string, headers = {}) => {
    const response = await open(path, headers);
    return [response.statusCode, await text(response)];
  };
  return { folder, server, open, ask };
}

test.each(['10-5', '-5', '0-0', '5-', '999-', '0-1,4-5', 'x', '1--2'])(
  'the range %s gets the whole file',
  async (range) => {
    const { ask } = await serve();
    expect(await ask('/', { range: `bytes=${range}` })).toEqual([200, PAGE]);
  },
);

test('an address that names no file gets 404', async () => {
  const { ask } = await serve();
  for (const path of ['/%', '/%00', '/%ff', '/index.html/x', `/${'x'.repeat(5000)}`]) {
    expect(await ask(path)).toEqual([404, '']);
  }
});

test('a file that a new build removes while it is asked for fails that request alone', async () => {
  const { folder, server, ask } = await serve();
  const told = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => told.mockRestore());
  writeFileSync(join(folder, 'old.js'), 'old');
  server.once('request', () => rmSync(join(folder, 'old.js')));
  await expect(ask('/old.js')).rejects.toThrow('socket hang up');
  expect(told).toHaveBeenCalledWith(expect.stringContaining('old.js'));
  expect(await ask('/')).toEqual([200, PAGE]);
});

test('a file is closed when its reader leaves', async () => {
  const { folder, server, open } = await serve();
  writeFileSync(join(folder, 'large.json'), Buffer.alloc(32_000_000));
  const piped = new Promise((got) => server.prependOnceListener('request', (_, response) => response.on('pipe', got)));
  (await open('/large.json')).destroy();
  const file = await piped;
  await expect.poll(() => file.closed, { timeout: 30_000 }).toBe(true);
  expect(file.readableEnded).toBe(false);
});
