/** A race's line-up, as the browser keeps it. */
import * as v from 'valibot';
import { TEXT } from '../json-file';
import { list, object, whole } from './fields';

export const KEPT_ENTRANT = object({
  /** Later entrants have higher ones, in whichever tab they were entered. */
  id: whole(),
  name: TEXT,
  run: TEXT,
  /** A share link, a run of the database `evolarium`, or a file, which is checked when it is read. */
  source: v.union([object({ link: TEXT }), object({ id: TEXT }), object({ file: object({}) })]),
  /** What came of its source. It only saves time and has no fixed layout, so only the `build` that wrote it reads it. */
  outcome: v.fallback(v.optional(object({ build: TEXT })), undefined),
});

export const KEPT_CHOICES = object({ set: list(v.tuple([TEXT, TEXT])), round: whole(1) });
