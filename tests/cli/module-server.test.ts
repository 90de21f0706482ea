import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { moduleServer } from '../../src/cli/server/module-server';
import { pageServer } from '../../src/cli/server/page-server';
import { folderForTest } from '../support/scratch';

const PAGE = '<title>A page</title>';

async function serve(files: Record<string, string>) {
  const folder = folderForTest();
  const write = (name: string, content: string) => writeFileSync(join(folder, name), content);
  mkdirSync(join(folder, 'page'));
  for (const [name, content] of Object.entries({ 'page/index.html': PAGE, 'lib.js': '// lib', ...files }))
    write(name, content);
  const modules = await moduleServer(join(folder, 'page'), join(folder, 'lib.js'), [join(folder, 'my task.js')]);
  const server = await pageServer(join(folder, 'page'), modules);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const ask = async (path: string, headers = {}) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port: server.address().port, path, headers, agent: false }),
      'response',
    );
    return response.statusCode === 200 ? text(response) : response.statusCode;
  };
  const served = async (headers = {}) =>
    JSON.parse(decodeURIComponent(/content="(.*?)"/.exec(await ask('/', headers))[1]))[0];
  const sharedWith = async (path: string) => {
    const [response] = await once(
      get({ host: '127.0.0.1', port: server.address().port, path, agent: false }),
      'response',
    );
    return response.resume().headers['access-control-allow-origin'];
  };
  return { write, ask, served, sharedWith };
}

test('a module is served with what it imports, and nothing else of its folder', async () => {
  const { ask, served } = await serve({
    'my task.js': `\uFEFFimport 'evolarium'; export * from './a.js'; import('./b.json'); import('node:fs'); // import './other.js'`,
    'a.js': `import './my%20task.js';`,
    'b.json': '[1]',
    'other.js': 'private',
  });
  const { address } = await served();
  expect(await ask(`/${address}`)).toBe(
    `import "../1/lib.js"; export * from "../2/a.js"; import("../3/b.json"); import('node:fs'); // import './other.js'`,
  );
  const root = `/${address.split('/0/')[0]}`;
  expect(await ask(`${root}/2/a.js`)).toBe('import "../0/my%20task.js";');
  expect(await ask(`${root}/3/b.json`)).toBe('[1]');
  for (const path of [`${root}/0/other.js`, `${root}/4/other.js`, '/other.js']) expect(await ask(path)).toBe(404);
  expect(await ask('/index.html')).toBe(PAGE);
  expect(await served({ host: 'another-name.test' })).not.toHaveProperty('address');
});

test("another site may read the page's own files, but no module, nor the page that names them", async () => {
  const { served, sharedWith } = await serve({ 'my task.js': '1' });
  expect(await sharedWith('/index.html')).toBe('*');
  for (const path of ['/', '/?preview', `/${(await served()).address}`]) expect(await sharedWith(path)).toBeUndefined();
});

test('an edit gets a new address, and a page that is still open keeps the old code', async () => {
  const { write, ask, served } = await serve({ 'my task.js': '1' });
  const before = await served();
  write('my task.js', '2');
  const after = await served();
  expect([await ask(`/${before.address}`), await ask(`/${after.address}`)]).toEqual(['1', '2']);
  write('my task.js', '\n{ "');
  expect((await served()).fault).toContain('syntax error at or before line 2');
});

test.each([
  ['node:fs', 'a part of Node'],
  ['left-pad', 'Packages and addresses are not served'],
  ['./gone.js', 'no such file'],
  ['./old.cjs', 'A browser cannot load "old.cjs"'],
])('an import of %s is refused, with the file that has it', async (specifier, cause) => {
  const starting = serve({ 'my task.js': `import './a.js';`, 'a.js': `import '${specifier}';`, 'old.cjs': '' });
  await expect(starting).rejects.toThrow(new RegExp(`a\\.js: It imports "${specifier}"\\..*${cause}`));
});
