/**
 * A trial in Rapier, built as its users would build it, and as cheaply: a rigid body a bone, revolute joints, and a joint
 * motor a muscle. It takes one step a frame at default settings, and crosses into JavaScript only when the brain acts.
 */
import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { sinTurns } from '../../src/core/maths';
import { activate, squash } from '../../src/core/neural/network';
import { defaults } from '../../src/core/settings';
import { byId } from '../../src/labs/creature/model/body/body';
import { FRAMES_PER_SECOND, JOINT_RADIUS } from '../../src/labs/creature/model/physics/constants';
import { FLOOR, GRAVITY } from '../../src/labs/creature/model/physics/world';
import { creatureRules } from '../../src/labs/creature/model/rules';
import { type Creature, trialFrames } from '../../src/labs/creature/model/trial';

await RAPIER.init();

const TRIAL_FRAMES = trialFrames(defaults(creatureRules.table));

/** The body's parts collide with the floor and not with one another, as ours do. */
const BODY_GROUPS = 0x0002_0001;

/** Gives the metres that the first bone moved. */
export function rapierTrial({ rig: { body }, network, clock }: Creature): number {
  const world = new RAPIER.World({ x: 0, y: -GRAVITY });
  world.createCollider(RAPIER.ColliderDesc.cuboid(500, 1).setTranslation(0, -1).setFriction(1));
  const joint = byId(body.joints);
  const bones = body.bones.map((bone) => {
    const [a, b] = [joint(bone.from), joint(bone.to)];
    const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    const rigid = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(middle.x, middle.y).setCanSleep(false),
    );
    const local = (id: number) => ({ x: joint(id).x - middle.x, y: joint(id).y - middle.y });
    rigid.setAdditionalMassProperties(1, { x: 0, y: 0 }, ((a.x - b.x) ** 2 + (a.y - b.y) ** 2) / 12, true);
    return { ...bone, rigid, local };
  });

  const motors = new Map<number, RAPIER.RevoluteImpulseJoint>();
  const balls = body.joints.map(({ id, foot }) => {
    const [first, ...others] = bones.filter(({ from, to }) => from === id || to === id);
    const held = [first];
    for (const bone of others) {
      const works = (other: { id: number }) =>
        body.muscles.find(({ from, to }) => [from, to].includes(bone.id) && [from, to].includes(other.id));
      const parent = held.find(works) ?? first;
      const hinge = world.createImpulseJoint(
        RAPIER.JointData.revolute(parent.local(id), bone.local(id)),
        parent.rigid,
        bone.rigid,
        true,
      );
      const muscle = works(parent);
      if (muscle) motors.set(muscle.id, hinge as RAPIER.RevoluteImpulseJoint);
      held.push(bone);
    }
    const ball = RAPIER.ColliderDesc.ball(JOINT_RADIUS).setTranslation(first.local(id).x, first.local(id).y);
    ball
      .setMass(1)
      .setCollisionGroups(BODY_GROUPS)
      .setFriction(foot ? FLOOR.footFriction : FLOOR.otherFriction);
    return world.createCollider(ball, first.rigid);
  });

  const nodes = new Float64Array(network.nodes.length);
  const start = bones[0].rigid.translation().x;
  for (let frame = 0; frame < TRIAL_FRAMES; frame++) {
    if (frame % 3 === 0) {
      nodes[0] = sinTurns((clock * frame) / FRAMES_PER_SECOND);
      nodes[1] = 1;
      balls.forEach((ball, index) => {
        const { y } = ball.translation();
        nodes[2 + 2 * index] = Number(y < JOINT_RADIUS + 0.005);
        nodes[3 + 2 * index] = y - body.joints[index].y;
      });
      activate(network, nodes, squash);
      body.muscles.forEach(({ id }, index) => {
        motors.get(id)?.configureMotorPosition(0.6 * nodes[nodes.length - body.muscles.length + index], 2000, 40);
      });
    }
    world.step();
  }
  const distance = bones[0].rigid.translation().x - start;
  world.free();
  return distance;
}
