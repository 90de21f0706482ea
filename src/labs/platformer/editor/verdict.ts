/** Whether a drawn level beats the champion, in words. */
import type { Ending } from '../../../core/platform/engine';
import { tileOf } from '../../../core/platform/world';
import { feetAt, lastFrame, type Track } from '../../../render/figures/track';
import { COLOURS } from '../../../render/palette';
import type { Way } from '../../../ui/level-editor/find-way';
import type { Finding, Verdict } from '../../../ui/level-editor/kind';
import { secondsOf, solvableBy, wayFinding } from '../../../ui/level-editor/way';
import type { Answer } from '../../../ui/level-editor/worker-answer';

export type Trial = Track & { readonly ending: Ending };

/** `who` names the champion. A level beats it only if it fails where a way is known to exist. The last argument adds to the solver's line. */
export function verdictOn(
  who: string,
  trial: Answer<Trial>,
  way: Answer<Way>,
  maxFrames: number,
  { text = '', action }: Partial<Pick<Finding, 'text' | 'action'>> = {},
): Verdict {
  const solvable = solvableBy(way);
  const found = wayFinding(way, maxFrames);
  const findings = [trialFinding(who, trial, maxFrames), { ...found, text: `${found.text} ${text}`.trim(), action }];
  // The reason matters most, and a small screen shows only the first line.
  if (solvable === false) findings.reverse();
  const said = (headline: string, tone: Verdict['tone'] = 'plain'): Verdict => ({ headline, tone, findings });
  if (solvable === false) return said('Nobody can finish this level, so it does not count.', 'bad');
  if (!trial) return said('Trying the level…');
  if ('failure' in trial) return said('The champion could not try it.', 'bad');
  if (trial.value.ending === 'goal') return said('The champion finishes it. Make it harder.');
  if (solvable) return said('Your level beats the champion.', 'good');
  if (solvable === null) return said('The champion fails, but the level may be impossible.');
  return said('The champion fails. Can anyone finish it?');
}

export function trialFinding(who: string, trial: Answer<Trial>, maxFrames: number): Finding {
  const colour = COLOURS.champion;
  if (!trial) return { who, colour, text: 'is on its way…' };
  if ('failure' in trial) return { who, colour, text: `stopped. ${trial.failure}` };
  const track = trial.value;
  const frames = lastFrame(track);
  const at = feetAt(track, frames);
  if (track.ending === 'goal') return { who, colour, track, text: `reaches the goal in ${secondsOf(frames)}.` };
  const fate = {
    hole: 'falls into a pit',
    enemy: 'is caught by an enemy',
    timeout: frames < maxFrames ? 'gets no further and gives up' : 'runs out of time',
  }[track.ending];
  return { who, colour, track, at, text: `${fate} at column ${tileOf(at.x)}.` };
}
