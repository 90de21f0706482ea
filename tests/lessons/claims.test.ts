/** Every lesson was tuned on seeds above 100. These are the runs that a learner gets, on the seeds from 1. */
import { describe, expect, test } from 'vitest';
import { FIRST_SEED, specsFor, variantsOf } from '../../src/core/lesson/lesson';
import { bearsOut, describeSeeds, describeWatched, readingsOf } from '../../src/core/lesson/reading';
import { withSettings } from '../../src/core/settings';
import { LABS } from '../../src/labs/labs';
import { loadSyllabus } from '../../src/ui/lessons/syllabus';

const TRACERS = import.meta.glob('../../src/labs/*/lesson-lab/trace.ts', { eager: true, import: 'trace' });
const syllabus = await loadSyllabus(LABS);

test('lessons have names and places of their own', () => {
  expect(syllabus.length).toBeGreaterThanOrEqual(10);
  expect(new Set(syllabus.map(({ name }) => name)).size).toBe(syllabus.length);
  expect(new Set(syllabus.map(({ lesson }) => lesson.order)).size).toBe(syllabus.length);
});

describe.for(syllabus)('$name', ({ lesson, lab }) => {
  const { table } = lab.rules;
  const { key, value } = lesson.change;
  const variants = variantsOf(table, lesson, value);

  test('changes one setting that has an effect, among settings that the lab takes', () => {
    for (const { settings } of variants) {
      const texts = Object.entries(settings).map(([name, each]) => [name, String(each)]);
      expect(withSettings(table, settings, texts)).toEqual(settings);
    }
    expect(variants[0].settings[key]).not.toBe(value);
    expect(table.idle?.(variants[1].settings)[key]).toBeUndefined();
  });

  test('shows what it claims', async () => {
    const trace = TRACERS[`../../src/labs/${lab.rules.lab}/lesson-lab/trace.ts`];
    // The page draws no conclusion from a control.
    const traces = [[], []];
    for (const [variant, specs] of specsFor(lesson, variants.slice(0, 2), FIRST_SEED).entries())
      for (const spec of specs) traces[variant].push(await trace(spec));

    const readings = readingsOf(lesson, traces);
    const words = readings.map((each) => `${each.gauge.label}. ${describeWatched(each)} ${describeSeeds(each)}`);
    expect(bearsOut(readings), words.join('\n')).toBe(true);
    // The check can fail: it does for the change undone, and for no change.
    expect(bearsOut(readingsOf(lesson, traces.toReversed()))).toBe(false);
    expect(bearsOut(readingsOf(lesson, [traces[0], traces[0]]))).toBe(false);

    const unseen = Array(lesson.unseenStops ?? 0).fill(lesson.stops.at(-1));
    for (const [watched] of traces) expect(watched.stops.map(({ step }) => step)).toEqual([...lesson.stops, ...unseen]);
  });
});
