/** Plays exported champions, knowing only what `docs/export.md` says. */
import type { Environment } from '../../src/index';

type Act = (observation: number[]) => number[];

export const importText = (code: string) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** `score` is the sum of the rewards. */
export function playOut(world: Environment, act: Act, seed?: number) {
  let { observation } = world.reset({ seed });
  for (let score = 0, steps = 1; ; steps++) {
    const last = world.step(act(observation));
    score += last.reward;
    observation = last.observation;
    if (last.terminated || last.truncated) return { ...last, score, steps };
  }
}

function sine(turns: number) {
  let near = turns - Math.floor(turns + 0.5);
  if (Math.abs(near) > 0.25) near = Math.sign(near) / 2 - near;
  const x = 2 * Math.PI * near;
  return x * [20, 18, 16, 14, 12, 10, 8, 6, 4, 2].reduce((series, n) => 1 - (series * x * x) / (n * (n + 1)), 1);
}

export function actFromJson(text: string): Act {
  const { nodes, actions } = JSON.parse(text);
  return (observation) => {
    const values: number[] = [];
    for (const { kind, index, hertz, rate, bias, from, weights, activation } of nodes) {
      if (kind === 'input') values.push(observation[index]);
      if (kind === 'constant') values.push(1);
      if (kind === 'clock') values.push(sine((hertz * Math.round(observation[index] * rate)) / rate));
      if (kind !== 'neuron') continue;
      const s = weights.reduce((sum: number, weight: number, i: number) => sum + weight * values[from[i]], bias);
      values.push(activation === 'squash' ? s / Math.sqrt(1 + s * s) : s > 0 ? (activation === 'step' ? 1 : s) : 0);
    }
    return values.slice(values.length - actions.length);
  };
}
