/**
 * Keeps a whole build for use offline.
 *
 * A new build's worker never skips waiting. The old build's files go only once every tab has closed, so an open tab can
 * always load the rest of its own build. Nor does a new build wait for that: the page itself is asked of the server first.
 */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: WorkerEvents['install'];
  fetch: { readonly request: Request; respondWith(response: Promise<Response>): void };
}

/** TypeScript's types for workers cannot share a program with those for the DOM. */
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
};

/** How long a server that neither answers nor refuses may hold the page up. */
const PATIENCE_MS = 3000;

const { scope } = self.registration;
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

self.addEventListener('install', (event) => precache.install(event));
self.addEventListener('activate', (event) => {
  precache.activate(event);
  event.waitUntil(self.clients.claim());
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const file = address === scope ? `${scope}index.html` : address;
  if (request.method !== 'GET') return;
  if (file.startsWith(`${scope}assets/`)) event.respondWith(keptFirst(request));
  else if (precache.getCacheKeyForURL(file)) event.respondWith(serverFirst(request, file));
});

/** An asset is named by its content, so any copy is right. The cache also holds those of a build that is waiting. */
async function keptFirst(request: Request): Promise<Response> {
  const { cacheName } = precache.strategy;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function serverFirst(request: Request, file: string): Promise<Response> {
  const asked = fetch(request, { cache: 'no-cache' });
  const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), patience]);
  if (answer && answer.status < 400) return answer;
  return (await precache.matchPrecache(file)) ?? asked;
}
