import { useEffectEvent, useLayoutEffect } from 'react';
import type { CommonQuestions, Answer as Reply } from '../../core/training/questions';
import type { PlatformerTypes } from '../../labs/platformer/model/types';
import type { Training } from '../../store/training';
import { type Answer, useAnswer } from '../analysis/answer';

/** Asks about an agent whenever the id changes. One that is not `eager` waits for `again`. */
export function useAbout<K extends keyof CommonQuestions>(
  training: Training<PlatformerTypes>,
  name: K,
  id: number,
  eager = true,
): Answer<PlatformerTypes, Reply<PlatformerTypes, K>> & { again(): void } {
  const answer = useAnswer<PlatformerTypes, Reply<PlatformerTypes, K>>(training);
  const ask = (agent: number): void => void answer.ask((analysis) => analysis.ask(name, agent));
  const follow = useEffectEvent((agent: number) => (eager ? ask(agent) : answer.cancel()));
  // Before the first paint, which would otherwise offer to ask again.
  useLayoutEffect(() => follow(id), [id]);
  return { ...answer, again: () => ask(id) };
}
