import { ariaRunSchema } from '../../core/format/aria';
import { restoreSaved, type Saved } from '../../core/format/saved';
import { MAX_ATTEMPTS } from './model/lesson';
import { ATTEMPT_FRAMES } from './model/level';
import { ACTIONS } from './model/move';
import { type AriaRun, levelsOf } from './model/run';
import { ariaRules } from './model/settings';

const SCHEMA = ariaRunSchema({
  table: ariaRules.table,
  actions: ACTIONS,
  maxAttempts: MAX_ATTEMPTS,
  maxFrames: ATTEMPT_FRAMES,
  levelCount: (settings) => levelsOf(settings).length,
});

export function restoreAria(saved: Saved): AriaRun {
  return restoreSaved(ariaRules, SCHEMA, saved);
}
