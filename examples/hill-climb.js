// Hill climbing: keep the best genome, and try nudged copies of it.
import { defineOptimizer } from 'evolarium';

const LARGEST_NUDGE = 1;

export default defineOptimizer({
  name: 'hill-climb',
  version: 1,

  init: ({ genes, population }, random) => ({
    population,
    best: Array.from({ length: genes }, () => random() - 0.5),
  }),

  // The best is tried again each time, since its score may have been luck. Later places are nudged further.
  ask: ({ population, best }, random) =>
    Array.from({ length: population }, (_, place) => {
      const size = (LARGEST_NUDGE * place) / (population - 1);
      return best.map((gene) => gene + size * (2 * random() - 1));
    }),

  tell: (state, genomes, scores) => ({ ...state, best: genomes[scores.indexOf(Math.max(...scores))] }),
});
