/** Serves the built page. Whatever goes wrong with a request ends that request alone. */
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import { messageOf } from '../../core/input-error';
import type { ModuleServer } from './module-server';
import { CONTENT_SECURITY_POLICY } from './policy';

export async function pageServer(folder: string, modules?: ModuleServer): Promise<Server> {
  const { default: sirv } = await import('sirv');
  // With `dev`, files are looked up on each request, so a new build is served at once.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders: setPublicHeaders });
  return createServer(async (request, response) => {
    const fail = (error: unknown): void => {
      console.error(`A file could not be sent: ${messageOf(error)}`);
      response.destroy();
    };
    // HTTP lets a server answer a range with the whole file. The page asks for none, and sirv misreads several kinds.
    delete request.headers.range;
    // sirv does not watch the file that it pipes, which a new build may remove, nor close it when the reader leaves.
    response.once('pipe', (file: Readable) => {
      file.on('error', fail);
      response.once('close', () => file.destroy());
    });
    try {
      const reply = modules && (await modules(request));
      if (!reply) return sendFile(request, response);
      setHeaders(response, request.url ?? '');
      response.writeHead(200, { 'Content-Type': `${reply.type}; charset=utf-8` }).end(reply.text);
    } catch (error) {
      fail(error);
    }
  });
}

/** To a sandboxed frame the page's own files are another site's. People's modules are never sent this way. */
function setPublicHeaders(response: ServerResponse, path: string): void {
  setHeaders(response, path);
  response.setHeader('Access-Control-Allow-Origin', '*');
}

function setHeaders(response: ServerResponse, path: string): void {
  // On every file, because a worker takes its policy from its own script's headers.
  response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // An asset or a module is named by its content. Any other file may change under its name.
  response.setHeader('Cache-Control', /^\/(assets|modules)\//.test(path) ? 'max-age=31536000, immutable' : 'no-cache');
}
