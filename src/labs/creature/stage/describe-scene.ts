import type { Objective } from '../model/settings';
import type { CreatureScene } from '../model/types';

const UNTAUGHT: Record<Objective, string> = {
  run: 'Nobody tells them how to walk: the furthest breed.',
  swim: 'Nobody tells them how to swim: the furthest breed.',
  jump: 'Nobody tells them how to jump: the highest breed.',
};

const WINNERS: Record<Objective, string> = { run: 'run furthest', swim: 'swim furthest', jump: 'hop highest' };

/** One plain line on the generation that is playing. It leaves how the trial ends to the stage. */
export function describeScene({ generation, settings }: CreatureScene): string {
  const { population, task, optimizer } = settings;
  if (generation === 0) return `${population} random brains twitch one body. ${UNTAUGHT[task]}`;
  const rounds = generation === 1 ? 'one round' : `${generation} rounds`;
  const parents =
    optimizer === 'neat'
      ? `Those that ${WINNERS[task]} are parents to the next.`
      : 'Parents are drawn from every gait found so far.';
  return `The best of ${population} brains after ${rounds} of breeding. ${parents}`;
}
