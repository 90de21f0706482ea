/** What Aria will make of a painted level, in words and on the board. */
import { TILE } from '../../../core/platform/constants';
import { plural } from '../../../core/words';
import { COLOURS } from '../../../render/palette';
import type { Way } from '../../../ui/level-editor/find-way';
import type { Finding, Verdict } from '../../../ui/level-editor/kind';
import { drawTag } from '../../../ui/level-editor/tag';
import { secondsOf, solvableBy, wayFinding } from '../../../ui/level-editor/way';
import type { Answer } from '../../../ui/level-editor/worker-answer';
import { LEARNER_COLOURS } from '../colours';
import type { Forecast, Outlook } from '../model/forecast';
import { ATTEMPT_FRAMES } from '../model/level';
import { statusOf } from '../model/status';
import { describeTrap } from '../model/words';
import { drawStatus } from '../stage/marks';

export function verdictOn(forecast: Answer<Forecast>, way: Answer<Way>): Verdict {
  const said = (headline: string, tone: Verdict['tone'], ...findings: Finding[]): Verdict => ({
    headline,
    tone,
    findings: [...findings, wayFinding(way, ATTEMPT_FRAMES)],
  });
  if (!forecast) return said('Aria is trying the level…', 'plain');
  if ('failure' in forecast) return said(`Aria could not try it. ${forecast.failure}`, 'bad');
  const { own, unlucky } = forecast.value;
  if (own.trap) return said('This level traps her.', 'bad', findingOf(own));
  if (unlucky) {
    const fate = own.last.ending === 'goal' ? `She finishes with seed ${own.seed}, but with` : 'With';
    return said(`${fate} other luck this level traps her.`, 'bad', findingOf(unlucky));
  }
  if (own.last.ending === 'goal') return said('She finishes it.', 'good', findingOf(own));
  if (solvableBy(way) === false) return said('Nobody can finish this level in time.', 'bad', findingOf(own));
  return said('She does not find the way. Paint checkpoints to lead her.', 'plain', findingOf(own));
}

function findingOf({ seed, attempts, last, trap }: Outlook): Finding {
  const base = { who: `Aria, with seed ${seed},`, colour: LEARNER_COLOURS.aria, track: last };
  if (last.ending === 'goal')
    return { ...base, text: `finishes in attempt ${attempts}, in ${secondsOf(last.frames)}.` };
  if (!trap) return { ...base, text: `fails all ${plural(attempts, 'attempt')}.` };
  const { x, y } = statusOf(trap.status);
  return {
    ...base,
    // Its badge would hide the trap's frame.
    track: { path: last.path, ending: null },
    text: `is trapped. ${describeTrap(trap)}`,
    at: { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE },
    draw: (shot) => drawTag(shot, 'Trap', drawStatus(shot, trap.status, COLOURS.enemy), '#b3261e'),
  };
}
