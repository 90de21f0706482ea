/** A creature, stepped by hand. */
import { type Simulation, unitChannel } from '../../../core/simulation';
import type { Body } from './body/body';
import { decodeBody } from './body/code';
import { blueprintOf, CLOCK, nodeName } from './brain';
import { scoreSoFar } from './measures';
import { FRAMES_PER_SECOND } from './physics/constants';
import { rigOf } from './physics/rig';
import { TIME } from './policy';
import type { CreatureSettings } from './settings';
import { type Decision, decisionsOf, placed } from './trial';

export function creatureSimulation(settings: CreatureSettings, body: Body = decodeBody(settings.body)): Simulation {
  const rig = rigOf(placed(body, settings));
  const { inputs, bias, outputs } = blueprintOf(body, settings);
  const felt = (node: number): boolean => node !== CLOCK && node !== bias;
  const channelOf = (node: number) => unitChannel(nodeName(body, node));
  return {
    observations: [{ name: TIME, min: 0, max: settings.trialSeconds }, ...inputs.filter(felt).map(channelOf)],
    actions: outputs.map(channelOf),
    begin() {
      const trial = decisionsOf(rig, settings);
      let now = trial.next();
      const { motion, sense, tally } = now.value as Decision;
      const senses = new Float64Array(inputs.length);
      const frames = (): number => (now.done ? now.value.frames : now.value.frame);
      return {
        observe() {
          sense(motion, 0, senses);
          return [frames() / FRAMES_PER_SECOND, ...senses.filter((_, place) => felt(inputs[place]))];
        },
        step(actions) {
          motion.commands.set(actions);
          now = trial.next();
        },
        standing: () => ({
          score: scoreSoFar(tally, settings),
          frames: frames(),
          ending: now.done ? now.value.ending : null,
        }),
      };
    },
  };
}
