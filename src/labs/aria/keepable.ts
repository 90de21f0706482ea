import { sum } from '../../core/statistics';
import { type PlainKeepable, plainKeepable } from '../../store/plain-keepable';
import { formatAriaLink, parseAriaLink, playedOf } from './link';
import { LEARNER_NAMES } from './model/learners';
import { type AriaRun, lessonOf, pupilOf } from './model/run';
import { ariaRules } from './model/settings';
import type { Session } from './session';

export function keepableAria(session: Session): PlainKeepable<AriaRun> {
  /** What the link that gave a run still has to recompute. */
  const dues = new WeakMap<AriaRun, number[] | null>();
  /** It stays true when she forgets everything, so that the forgetting is saved too. */
  let hasBegun = false;
  const due = () => session.store.getState().due ?? undefined;
  const place = (run: AriaRun): string => `level ${run.settings.level}, attempt ${lessonOf(run).outcomes.length + 1}`;
  return plainKeepable<AriaRun>({
    rules: ariaRules,
    store: session.store,
    linkOf(query) {
      const { run, played } = parseAriaLink(query);
      return played ? null : formatAriaLink(run);
    },
    runOf(query) {
      const { run, played } = parseAriaLink(query);
      dues.set(run, played?.some((count) => count > 0) ? played : null);
      return run;
    },
    show(run) {
      hasBegun = false;
      session.open(run, dues.get(run) ?? null);
    },
    sketch(run) {
      hasBegun ||= sum(playedOf(run)) > 0;
      const { painted, learner, level } = run.settings;
      return {
        name: `${painted ? pupilOf(run).level.name : LEARNER_NAMES[learner]}, seed ${run.seed}`,
        summary: `level ${level}`,
        link: formatAriaLink(run),
        address: formatAriaLink(run, due()),
        begun: hasBegun && !due(),
      };
    },
    share: (run) => ({ link: formatAriaLink(run, due() ?? playedOf(run)), opensAt: place(run) }),
    history: ({ lessons }) =>
      lessons.flatMap(({ outcomes }, level) =>
        outcomes.map((outcome, attempt) => ({ level: level + 1, attempt: attempt + 1, ...outcome })),
      ),
  });
}
