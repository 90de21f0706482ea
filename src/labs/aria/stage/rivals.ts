/** The other two learners, each making the attempt of the same number at the same level. */
import type { Attempt } from '../model/attempt';
import { LEARNER_NAMES, type LearnerName } from '../model/learners';
import { type Lesson, NO_LESSON, nextAttempt, type Pupil } from '../model/lesson';

export interface Rival {
  readonly learner: LearnerName;
  readonly attempt: Attempt;
}

/** The most attempts that each works out for one drawn frame. */
const CATCH_UP = 12;

export class Rivals {
  private pupil: Pupil | null = null;
  private made = 0;
  private rivals: (Rival & { readonly lesson: Lesson })[] = [];

  /** `number` counts from 1. Null while they are still catching up: ask again on the next frame. */
  at(pupil: Pupil, number: number): readonly Rival[] | null {
    const { seed, level, learner } = pupil;
    const isSame = this.pupil?.seed === seed && this.pupil.level === level && this.pupil.learner === learner;
    if (!isSame || number < this.made) [this.pupil, this.made, this.rivals] = [pupil, 0, []];
    const others = (Object.keys(LEARNER_NAMES) as LearnerName[]).filter((other) => other !== learner);
    for (const until = Math.min(number, this.made + CATCH_UP); this.made < until; this.made++) {
      this.rivals = others.map((other, index) => ({
        learner: other,
        ...nextAttempt({ seed, level, learner: other }, this.rivals[index]?.lesson ?? NO_LESSON),
      }));
    }
    return this.made === number ? this.rivals : null;
  }
}
