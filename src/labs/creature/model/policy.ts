/** A creature outside its run. */
import { asGraph, type Genome } from '../../../core/neural/genome';
import { graphPolicy, type Policy } from '../../../core/neural/policy';
import type { Turn } from '../../../core/turn';
import { decodeBody } from './body/code';
import { blueprintOf, nodeName } from './brain';
import { FRAMES_PER_SECOND } from './physics/constants';
import { reshaped } from './reshape';
import type { CreatureSettings } from './settings';
import { trialsIn } from './terrain/courses';
import { creatureOf } from './trial';

/** The first observation. It stands where a brain has its clock, whose speed is the brain's own. */
export const TIME = 'Time';

export function policy(genome: Genome, settings: CreatureSettings): Policy {
  const body = decodeBody(settings.body);
  const { network, clock } = creatureOf(body, genome, settings);
  const { observations, actions, nodes } = graphPolicy(network, blueprintOf(body, settings), (node) =>
    nodeName(body, node),
  );
  return {
    observations: observations.with(0, TIME),
    actions,
    nodes: nodes.with(0, { name: nodes[0].name, kind: 'clock', index: 0, hertz: clock, rate: FRAMES_PER_SECOND }),
  };
}

/** A body's code holds millimetres, so a reshaped one is given as an object. */
export function episodeSettings(genome: Genome, turn: Turn<CreatureSettings>, seed?: number): object {
  const { settings } = turn;
  const terrainSeed = seed ?? trialsIn(turn)[0].terrainSeed;
  if (!settings.reshape) return { terrainSeed };
  const body = decodeBody(settings.body);
  return {
    terrainSeed,
    body: reshaped(body, asGraph(genome, blueprintOf(body, settings)), settings.lockLength),
    reshape: false,
  };
}
