// A task whose episode takes about a millisecond, whatever the actions.
import { defineTask, sin } from 'evolarium';

export default defineTask({
  name: 'slow',
  version: 1,
  inputs: ['angle'],
  outputs: ['turn'],
  maxSteps: 100,
  reset: (random) => random(),
  observe: (angle) => [angle],
  step(before, [turn]) {
    let angle = before + turn;
    for (let round = 0; round < 600; round++) angle = 0.7 * sin(angle / 3 + 0.1);
    return { state: angle, reward: turn * angle, done: false };
  },
});
