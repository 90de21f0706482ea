/** Does Aria learn every level, far sooner than luck or Q-learning, for good, and in a way of her own? */
import { median, sum } from '../../src/core/statistics';
import type { Attempt } from '../../src/labs/aria/model/attempt';
import type { LearnerName } from '../../src/labs/aria/model/learners';
import { firstFinish, learnLevel, MAX_ATTEMPTS, nextAttempt } from '../../src/labs/aria/model/lesson';
import type { AriaLevel } from '../../src/labs/aria/model/level';
import { LEVELS } from '../../src/labs/aria/model/levels';
import { statusOf } from '../../src/labs/aria/model/status';
import { figure, note } from '../measure';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const PRACTICE = 20;
const TRIALS = 50;

export async function learning(): Promise<void> {
  const rows = LEVELS.map((level, index) => {
    const [aria, q, random] = (['aria', 'q', 'random'] as const).map((learner) => firsts(level, learner));
    const settled = SEEDS.map((seed) => settledAttempts(level, seed));
    const rates = settled.map((attempts) => attempts.filter(({ ending }) => ending === 'goal').length / TRIALS);
    const row = {
      aria: median(aria),
      random: median(random),
      unfinished: aria.filter((attempts) => attempts === MAX_ATTEMPTS).length,
      rate: Math.min(...rates),
      paths: new Set(settled.map(([{ path }]) => path.join())).size,
      hasWall: settled.flat().some(({ moves }) => moves.some(({ status }) => statusOf(status).wallRight)),
    };
    const medians = `Aria ${row.aria}, Q ${median(q)}, random ${row.random}`;
    const after = `finishes ${(sum(rates) / SEEDS.length).toFixed(3)}; ${row.paths} paths${row.hasWall ? ', walls' : ''}`;
    note(`${index + 1}. ${level.name}: ${medians}`, after);
    return row;
  });
  figure('Levels and seeds with no finish', sum(rows.map((row) => row.unfinished)), { most: 0 });
  figure('Median attempts, on the hardest level', Math.max(...rows.map((row) => row.aria)), { most: 30 });
  const shares = rows.slice(-5).map(({ aria, random }) => aria / random);
  figure("Her attempts against random moves', on the worst of the last five", Math.max(...shares), { most: 0.2 });
  const rate = Math.min(...rows.map((row) => row.rate));
  figure(`Share finished after ${PRACTICE} more attempts, on the worst level and seed`, rate, { least: 0.9 });
  const paths = rows.filter((row) => row.hasWall).map((row) => row.paths);
  figure('Different settled paths in 20 seeds, on the worst level with walls', Math.min(...paths), { least: 2 });
}

/** A learner that never finishes counts as having used all its attempts. */
function firsts(level: AriaLevel, learner: LearnerName): number[] {
  return SEEDS.map((seed) => firstFinish(learnLevel({ seed, learner, level })) ?? MAX_ATTEMPTS);
}

function settledAttempts(level: AriaLevel, seed: number): Attempt[] {
  const pupil = { seed, learner: 'aria', level } as const;
  let lesson = learnLevel(pupil);
  return Array.from({ length: PRACTICE + TRIALS }, () => {
    const next = nextAttempt(pupil, lesson);
    lesson = next.lesson;
    return next.attempt;
  }).slice(PRACTICE);
}
