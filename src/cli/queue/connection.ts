/** Reaching the Redis server that `--queue` names. No message holds its password. */
import { isIP } from 'node:net';
import type { RedisOptions as QueueRedisOptions } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { InputError, messageOf } from '../../core/input-error';

interface QueueAddress {
  /** Host and port, for messages. */
  readonly name: string;
  /** Those that mean the same to ioredis and to BullMQ. */
  readonly options: RedisOptions & QueueRedisOptions;
}

/** A server that is silent for this long counts as gone. */
const PATIENCE_MS = 4000;
const RETRY_MS = 500;

/** Only the parts that a Redis URL has are passed on: ioredis would take any option from a query. */
export function parseAddress(text: string): QueueAddress {
  try {
    const { protocol, hostname, port, pathname, username, password, search, hash } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname) && !search && !hash) {
      const host = hostname.replace(/^\[|\]$/g, '');
      const options = {
        host,
        port: Number(port || 6379),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        // Node sends no server name unless it is told one, and an IP address may not be one.
        tls: protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
        connectTimeout: PATIENCE_MS,
        disconnectTimeout: 0,
        retryStrategy: () => RETRY_MS,
      };
      return { name: `${hostname}:${options.port}`, options };
    }
  } catch {
    // The parser's own error would repeat the password.
  }
  throw new InputError(
    '--queue must be a URL such as redis://HOST:6379 or redis://USER:PASSWORD@HOST:6379/0, or rediss:// for TLS. Percent-encode any signs in a password.',
  );
}

/** A client that is ready. While the server is away it keeps reconnecting, and commands fail rather than wait. */
export async function connect({ name, options }: QueueAddress): Promise<Redis> {
  const client = new Redis({
    ...options,
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    socketTimeout: PATIENCE_MS,
  });
  // `connect` itself only ever says that the connection closed, and says nothing of a database that does not exist.
  let cause: unknown;
  client.on('error', (error) => (cause ??= error));
  await client.connect().catch((error) => (cause ??= error));
  if (cause === undefined) return client;
  client.disconnect();
  throw new InputError(`Cannot reach the queue at ${name}: ${describeFault(cause)}.`);
}

const FAULTS: [sign: RegExp, words: string][] = [
  [/ECONNREFUSED/, 'the connection was refused. Start redis-server there, or check the port'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no host of that name'],
  [/ETIMEDOUT|Socket timeout/, 'it does not answer'],
  [/NOAUTH/, 'it wants a password. Give one in the URL'],
  [/WRONGPASS/, 'it refused the user name or the password'],
  [/Protocol error/, 'what answers there is not Redis'],
  [/Stream isn't writeable|max retries per request|Connection is closed/, 'the connection closed'],
];

export function describeFault(error: unknown): string {
  const text = `${(error as NodeJS.ErrnoException).code} ${messageOf(error)}`;
  // Redis repeats the arguments of a command that it does not know, and those of AUTH are secret.
  return FAULTS.find(([sign]) => sign.test(text))?.[1] ?? messageOf(error).replace(/, with args.*|\.$/s, '');
}
