import { expect, onTestFinished, test, vi } from 'vitest';
import { startTrainerThread } from '../../src/workers/trainer-thread';

test('a trainer that hangs while making its pool is replaced, and gets every message once', () => {
  const made = [];
  class FakeWorker extends EventTarget {
    postMessage = vi.fn();
    terminate = vi.fn();
    place = made.push(this);
    say = (data) => this.dispatchEvent(new MessageEvent('message', { data }));
  }
  vi.useFakeTimers().stubGlobal('Worker', FakeWorker);
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const onMessage = vi.fn();
  const thread = startTrainerThread('platformer', { onMessage, onFailure: vi.fn() });
  thread.post('first');

  // A slow download is no hang.
  vi.advanceTimersByTime(60_000);
  expect(made).toHaveLength(1);
  made[0].say('making-pool');
  vi.advanceTimersByTime(60_000);
  expect(made[0].terminate).toHaveBeenCalled();

  made[1].say('making-pool');
  made[1].say('made-pool');
  thread.post('second');
  made[1].say({ answer: 1 });
  vi.advanceTimersByTime(60_000);
  expect(made.map(({ postMessage }) => postMessage.mock.calls.flat())).toEqual([[], ['first', 'second']]);
  expect(onMessage.mock.calls).toEqual([[{ answer: 1 }]]);
});
