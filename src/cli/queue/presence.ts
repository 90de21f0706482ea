/** Which workers are at the queue, and what frees the runs of one that has died. */
import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import { keyOf } from './jobs';

/** A lock outlasts a stall of the server, in which no worker can renew it. */
export const LOCKS = { lockDuration: 600_000, lockRenewTime: 500 };
/** A lock that has not been renewed for this long gets `GRACE_MS` more. A worker that lives renews it in that time. */
const SILENT_MS = 1500;
const GRACE_MS = 3000;
/** A worker that has not signed in for this long counts as gone. */
const ABSENT_MS = 30_000;

const EXPIRE_SILENT = `
  for _, id in ipairs(redis.call('LRANGE', KEYS[1], 0, -1)) do
    local lock = ARGV[1] .. id .. ':lock'
    local left = redis.call('PTTL', lock)
    if left > ${GRACE_MS} and left < ${LOCKS.lockDuration - SILENT_MS} then redis.call('PEXPIRE', lock, ${GRACE_MS}) end
  end`;

/**
 * Sweeps and workers all keep calling this. The grace starts only while the server answers, so a stall costs no lock,
 * and yet a dead worker loses its locks within seconds. BullMQ then gives its runs to others.
 */
export async function expireSilentLocks(client: Redis): Promise<void> {
  await client.eval(EXPIRE_SILENT, 1, keyOf('active'), keyOf(''));
}

/**
 * Each look for stalled jobs leaves a key that lasts until the next. Active jobs are no such sign: they stay active when
 * the last worker dies.
 */
export async function hasWorker(client: Redis): Promise<boolean> {
  return (await client.exists(keyOf('stalled-check'))) > 0;
}

/** A machine may have several workers. */
export function ownName(): string {
  return `${hostname().replace(/[^\w.-]/g, '-')}/${process.pid}`;
}

// By the server's clock, since those of the machines may differ.
const DROP_ABSENT = `
  local now = redis.call('TIME')[1] * 1000
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - ${ABSENT_MS})`;
const SIGN_IN = `${DROP_ABSENT}
  redis.call('ZADD', KEYS[1], now, ARGV[1])
  redis.call('PEXPIRE', KEYS[1], ${ABSENT_MS})`;
const LIST = `${DROP_ABSENT}
  return redis.call('ZRANGE', KEYS[1], 0, -1)`;

export async function signIn(client: Redis, name: string): Promise<void> {
  await client.eval(SIGN_IN, 1, keyOf('workers'), name);
}

export async function signOut(client: Redis, name: string): Promise<void> {
  await client.zrem(keyOf('workers'), name);
}

/** The names of those that have signed in lately. */
export function workersOf(client: Redis): Promise<string[]> {
  return client.eval(LIST, 1, keyOf('workers')) as Promise<string[]>;
}
