/**
 * Serves people's modules beside the page. Each load of the page reads them afresh, and gets addresses that are named by
 * their content. So an edit shows on reload, and a worker that starts later still gets the code that its page has.
 */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { messageOf } from '../../core/input-error';
import { MODULES_META, type ServedModule } from '../../core/lab/served';
import { type ModuleFile, readModuleFiles } from './module-files';

type Reply = Pick<ModuleFile, 'type' | 'text'>;

/** Gives null for a request that is none of its own. */
export type ModuleServer = (request: IncomingMessage) => Promise<Reply | null>;

/** Of each module, for tabs that are still open on an earlier edit. */
const EDITS_KEPT = 20;
/** A site that points a name of its own at this machine must not read people's code. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** Fails with an `InputError` if a module cannot be served as it stands. `library` is the file that `evolarium` names. */
export async function moduleServer(
  pageFolder: string,
  library: string,
  files: readonly string[],
): Promise<ModuleServer> {
  /** By digest, the least recently asked for first. */
  const edits = new Map<string, readonly ModuleFile[]>();

  async function publish(file: string): Promise<ServedModule> {
    const edit = await readModuleFiles(file, library);
    const digest = createHash('sha256').update(JSON.stringify(edit)).digest('hex').slice(0, 32);
    edits.delete(digest);
    edits.set(digest, edit);
    if (edits.size > EDITS_KEPT * files.length) edits.delete([...edits.keys()][0]);
    return { file, address: `modules/${digest}/${edit[0].address}` };
  }

  async function page({ headers }: IncomingMessage): Promise<Reply> {
    const served = await Promise.all(
      files.map((file): ServedModule | Promise<ServedModule> =>
        OWN_HOST.test(headers.host ?? '')
          ? publish(file).catch((error: unknown) => ({ file, fault: messageOf(error) }))
          : { file: 'A module', fault: 'Modules are served only at 127.0.0.1 and localhost.' },
      ),
    );
    const meta = `<meta name="${MODULES_META}" content="${encodeURIComponent(JSON.stringify(served))}" />`;
    const html = await readFile(join(pageFolder, 'index.html'), 'utf8');
    return { type: 'text/html', text: html.replace('<title>', () => `${meta}\n    <title>`) };
  }

  for (const file of files) await publish(file);
  return async (request) => {
    const [path] = (request.url ?? '').split('?');
    // Not `/index.html`: the service worker keeps that one, and must not remember the tabs.
    if (path === '/') return page(request);
    const [, digest, address] = /^\/modules\/(\w+)\/(.*)$/.exec(path) ?? [];
    return edits.get(digest)?.find((file) => file.address === address) ?? null;
  };
}
