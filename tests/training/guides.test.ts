import { expect, test } from 'vitest';
import { judge } from '../../src/core/experiment/guide';
import { withSettings } from '../../src/core/settings';
import { loadExperimentLabs } from '../support/labs';

const EXPERIMENT_LABS = await loadExperimentLabs();
const guides = Object.values(EXPERIMENT_LABS).flatMap((lab) => lab.guides.map((guide) => [guide.name, guide, lab]));

test.each(guides)('the guide %s changes one valid setting, and is judged by what compares', (_, guide, lab) => {
  const [first, second] = guide.variants.map(({ settings }) => settings);
  expect(Object.keys(first).filter((key) => first[key] !== second[key])).toHaveLength(1);
  for (const settings of [first, second]) {
    const typed = Object.entries(settings).map(([key, value]) => [key, String(value)]);
    expect(withSettings(lab.rules.table, settings, typed)).toEqual(settings);
  }
  expect(guide.measure).toBe(lab.metric.scale(first) === lab.metric.scale(second) ? 'best' : 'unseen');
});

test.each([
  ['higher', 'higher', 'Up', /bear out/],
  ['higher', 'lower', 'Down', /go against/],
  ['same', 'higher', 'Up', /go against/],
  ['lower', 'unsure', 'Too close to call', /neither proves nor rules out/],
  ['same', 'unsure', 'Too close to call', /does not prove it/],
  ['same', 'too-few', 'No answer', /cannot test/],
])('a guess of %s with a finding of %s gets "%s"', (guess, finding, answer, remark) => {
  const guide = { answers: { higher: 'Up', same: 'Level', lower: 'Down' } };
  expect(judge(guide, guess, finding)).toEqual({ answer, remark: expect.stringMatching(remark) });
});
