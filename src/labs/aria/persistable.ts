import { sum } from '../../core/statistics';
import { digest } from '../../core/typed-json';
import { type PlainPersistable, plainPersistable } from '../../persistence/plain-persistable';
import { runName } from '../../persistence/run-names';
import { type AriaLink, formatAriaLink, parseAriaLink, playedOf } from './link';
import { type AriaRun, atLevel } from './model/run';
import { ariaRules } from './model/settings';
import { attemptOf } from './progress';
import { restoreAria } from './restore';
import type { Session } from './session';

export function persistableAria(session: Session): PlainPersistable<AriaRun> {
  /** What the link that gave a run still has to recompute. */
  const links = new WeakMap<AriaRun, AriaLink>();
  /** It stays true when she forgets everything, so that the forgetting is saved too. */
  let hasBegun = false;

  /** A link to what is on show, or will be once it is recomputed. */
  function share(run: AriaRun) {
    const { take, due } = session.store.getState();
    const { level } = run.settings;
    const attempt = due?.attempt ?? attemptOf(take?.run ?? run);
    const played = playedOf(run).map((count, index) =>
      Math.max(count, due?.played?.[index] ?? 0, index === level - 1 ? attempt - 1 : 0),
    );
    return { link: formatAriaLink(run, played, attempt), opensAt: `level ${level}, attempt ${attempt}` };
  }

  return plainPersistable<AriaRun>({
    rules: ariaRules,
    restore: restoreAria,
    store: session.store,
    linkOf(query) {
      const { run, played, attempt } = parseAriaLink(query);
      return played || attempt ? null : formatAriaLink(run);
    },
    firstLink: (query) => formatAriaLink(atLevel(parseAriaLink(query).run, 1)),
    runOf(query) {
      const link = parseAriaLink(query);
      links.set(link.run, link);
      return link.run;
    },
    show(run) {
      hasBegun = false;
      const link = links.get(run);
      session.open(run, link?.played ?? null, link?.attempt);
    },
    info(run) {
      hasBegun ||= sum(playedOf(run)) > 0;
      const { painted, level } = run.settings;
      const isOpening = Boolean(session.store.getState().due?.played);
      return {
        name: runName(ariaRules, run.settings, run.seed),
        summary: `level ${level}, attempt ${attemptOf(run)}`,
        link: formatAriaLink(run),
        address: isOpening ? share(run).link : formatAriaLink(run),
        begun: (hasBegun || painted !== '') && !isOpening,
      };
    },
    // A lesson follows from its number of attempts.
    trail: (run) => ({ start: digest(formatAriaLink(atLevel(run, 1))), reached: playedOf(run), moves: '' }),
    share,
    history: ({ lessons }) =>
      lessons.flatMap(({ outcomes }, level) =>
        outcomes.map((outcome, attempt) => ({ level: level + 1, attempt: attempt + 1, ...outcome })),
      ),
  });
}
