import { useEffectEvent, useLayoutEffect } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Questions } from '../../core/training/questions';
import type { Training } from '../../store/training';
import { type Answer, useAnswer } from '../analysis/answer';
import type { TaskOutline } from '../training/outline';

export interface WhyProps<L extends LabTypes = LabTypes> {
  readonly training: Training<L>;
  readonly task: TaskOutline<L>;
}

type Reply<K extends keyof Questions> = Questions[K]['answer'];

/** Asks about an agent whenever the id changes. One that is not `eager` waits for `again`. */
export function useAbout<K extends 'birth' | 'family' | 'line'>(
  training: Training<LabTypes>,
  name: K,
  id: number,
  eager = true,
): Answer<LabTypes, Reply<K>> & { again(): void } {
  const answer = useAnswer<LabTypes, Reply<K>>(training);
  const ask = (agent: number): void =>
    void answer.ask((analysis) => analysis.ask<'birth' | 'family' | 'line'>(name, agent) as Promise<Reply<K>>);
  const follow = useEffectEvent((agent: number) => (eager ? ask(agent) : answer.cancel()));
  // Before the first paint, which would otherwise offer to ask again.
  useLayoutEffect(() => follow(id), [id]);
  return { ...answer, again: () => ask(id) };
}
