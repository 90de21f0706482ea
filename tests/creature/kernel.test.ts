import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stream } from '../../src/core/rng';
import { kernel } from '../../src/labs/creature/kernel/kernel';
import { SLOT } from '../../src/labs/creature/kernel/layout';
import { stood } from '../../src/labs/creature/model/body/body';
import { BODY_LIMITS } from '../../src/labs/creature/model/body/check';
import { rigOf } from '../../src/labs/creature/model/physics/rig';
import { readableSolver } from '../../src/labs/creature/model/physics/solver';
import { creatureRules } from '../../src/labs/creature/model/rules';
import { worldOf } from '../../src/labs/creature/model/trial';
import { anySettings } from '../support/arbitraries';
import { anyBody } from '../support/bodies';

const bytes = (motion) => Buffer.concat(Object.values(motion).map((array) => Buffer.from(array.slice().buffer)));

test('the kernel gives the bits of the readable solver, frame by frame, on any body in any world', () => {
  const bodies = fc.oneof(
    anyBody(15),
    anyBody(8, { reach: 0.01, muscles: 25 }),
    anyBody(100, { braces: 1, muscles: 2 }),
  );
  fc.assert(
    fc.property(bodies, anySettings(creatureRules.table, 2), (body, settings) => {
      const pair = [readableSolver, kernel].map((solver) => solver(rigOf(stood(body)), worldOf(settings)));
      const rng = stream(body.nextId);
      for (let frame = 0; frame < 100; frame++) {
        const commands = body.muscles.map(() => 2 * rng() - 1);
        for (const { motion, step } of pair) {
          motion.commands.set(commands);
          step();
        }
        expect(bytes(pair[1].motion).equals(bytes(pair[0].motion))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the largest body fits the slots', () => {
  const { joints, bones, muscles } = BODY_LIMITS;
  expect(Math.max(32 * joints, 8 * bones, 16 * muscles, 12 * (muscles + joints))).toBeLessThanOrEqual(SLOT);
});
