/** A plain static host on a free port, which serves the built page from a sub-path and knows nothing of it. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { test as base } from './lab';

export const PAGE_FOLDER = 'dist/page';
const PATH = '/class%204b/evolarium';

class StaticHost {
  folder = PAGE_FOLDER;
  /** Whether a folder's address without its last slash is redirected, as on most hosts. */
  redirects = true;
  /** An answer waits for this. */
  before: (file: string) => unknown = () => {};
  /** Each file as often as it was sent in full. */
  readonly sent: string[] = [];
  /** Without the last slash. */
  address = '';

  private readonly server = createServer(async (request, response) => {
    const url = request.url ?? '';
    if (!url.startsWith(PATH)) return response.writeHead(404).end();
    if (url === PATH && this.redirects) return response.writeHead(301, { location: `${PATH}/` }).end();
    const file = url.slice(PATH.length + 1);
    await this.before(file);
    request.url = `/${file}`;
    sirv(this.folder, { dev: true, etag: true, setHeaders: () => this.sent.push(file) })(request, response);
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.address = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${PATH}`;
  }

  /** Cuts off workers too, which a browser's emulation of being offline may not. */
  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export const test = base.extend<{ host: StaticHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    host.stop();
  },
});
