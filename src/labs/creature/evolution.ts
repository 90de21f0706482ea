/** The creature lab as the training loop sees it. */
import { creatureRunSchema } from '../../core/format/creature';
import { isHidden } from '../../core/optimizers/neat/genome';
import { spreadIndexes } from '../../core/statistics';
import type { Evolution, Turn } from '../../core/training/evolution';
import { kernel } from './kernel/kernel';
import { bodyLength } from './model/body/body';
import { decodeBody } from './model/body/code';
import { CLOCK_SPEED, nodeName } from './model/brain';
import { GAIT_CELLS, gaitCell } from './model/gait';
import { planGeneration, scoreJob, speciesAt } from './model/generation';
import { film, record } from './model/recording';
import { type CreatureSettings, creatureRules } from './model/settings';
import { type Creature, creatureOf, runTrial } from './model/trial';
import type { CreatureScene, CreatureState, CreatureTypes, Specimen } from './model/types';
import { creatureYardstick, passMark } from './model/yardstick';

const MAX_GHOSTS = 24;

function alive({ body, genome }: Specimen, settings: CreatureSettings): Creature {
  return creatureOf(decodeBody(body), genome, settings);
}

function scene(
  champion: Specimen,
  state: CreatureState | null,
  { generation, settings }: Turn<CreatureSettings>,
): CreatureScene {
  const recording = record(alive(champion, settings), settings);
  const alone = { generation, champion, frames: recording.frames, settings, recording, species: null, ghosts: [] };
  if (!state) return alone;
  const { population } = state;
  const own = population.findIndex(({ id }) => id === champion.id);
  const ghosts = spreadIndexes(population.length, MAX_GHOSTS)
    .filter((place) => place !== own)
    .map((place) => ({
      ...film(alive({ ...population[place], body: settings.body }, settings), settings),
      species: speciesAt(state, place),
    }));
  return { ...alone, species: own < 0 ? null : speciesAt(state, own), ghosts };
}

export const creature: Evolution<CreatureTypes> = {
  ...creatureRules,
  schema: creatureRunSchema({ table: creatureRules.table, cells: GAIT_CELLS, traitLimit: CLOCK_SPEED.max }),
  plan: planGeneration,
  work: (job) => scoreJob(job, kernel),
  scene,
  best: (state) => state.best,
  trials(champion, { settings }) {
    const { ending, score, frames } = runTrial(alive(champion, settings), settings);
    return [{ level: settings.task, ending, score, frames, finished: ending === 'timeout' }];
  },
  /** Every sense and hidden neuron, wired or not. A part's key is its node id. */
  parts(champion, { settings }) {
    const { network, rig } = alive(champion, settings);
    return network.nodes.slice(0, network.nodes.length - rig.body.muscles.length).map((node) => ({
      key: String(node),
      name: nodeName(rig.body, node),
      kind: isHidden(node) ? 'neuron' : 'sense',
    }));
  },
  without(champion, keys, { settings }) {
    const wires = champion.genome.wires.map((wire) =>
      keys.includes(String(wire.from)) ? { ...wire, on: false } : wire,
    );
    const cut = { ...champion, genome: { ...champion.genome, wires } };
    const { score, gait } = runTrial(alive(cut, settings), settings, { solver: kernel });
    return { ...cut, score, cell: gaitCell(settings.task, gait) };
  },
  questions: {
    async archive(asked, { latest, stateAfter }) {
      const generation = asked ?? latest;
      const { archive, settings } = await stateAfter(generation);
      return { generation, settings, cells: archive.map((member) => ({ ...member, body: settings.body })) };
    },
  },
  yardstick: creatureYardstick,
  standing: ({ best }, { settings }) => ({ best: best.score, succeeded: best.score >= passMark(settings) }),
  line: ({ species, coverage, qdScore, boosted }) => ({ species, coverage, qdScore, boosted }),
  summary({ state }) {
    const { best, archive } = state as CreatureState;
    return { best: best.score, bodyLength: bodyLength(decodeBody(best.body)), coverage: archive.length / GAIT_CELLS };
  },
};
