import { useEffect, useState } from 'react';
import { sinTurns } from '../../../core/maths';
import { type Body, stood } from '../model/body/body';
import { FRAMES_PER_SECOND } from '../model/physics/constants';
import { rigOf, STRIDE } from '../model/physics/rig';
import { atRest, stepFrame } from '../model/physics/solver';
import type { World } from '../model/physics/world';
import { Figure } from './Figure';

/** A try of the body on the real physics, with no brain. */
export interface Rehearsing {
  readonly kind: 'drop' | 'twitch';
  readonly world: World;
}

/** In metres. */
export const DROP_HEIGHT = 0.4;
/** It starts again after this long. */
const FRAMES = 5 * FRAMES_PER_SECOND;
const TWITCH_HERTZ = 1.2;

export function Rehearsal({
  body,
  radius,
  kind,
  world,
}: Rehearsing & { readonly body: Body; readonly radius: number }) {
  const [pose, setPose] = useState({ body, tensions: new Float64Array() });
  useEffect(() => {
    const standing = stood(body);
    const lift = kind === 'drop' || !world.floor ? DROP_HEIGHT : 0;
    const rig = rigOf({ ...standing, joints: standing.joints.map((joint) => ({ ...joint, y: joint.y + lift })) });
    let motion = atRest(rig);
    let frame = 0;
    let due = 0;
    let last: number | null = null;
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      due += (Math.min(now - (last ?? now), 100) * FRAMES_PER_SECOND) / 1000;
      last = now;
      for (; due >= 1; due--, frame = (frame + 1) % FRAMES) {
        if (frame === 0) motion = atRest(rig);
        const beat = (TWITCH_HERTZ * frame) / FRAMES_PER_SECOND;
        if (kind === 'twitch') motion.commands.set(body.muscles.map((_, place) => 0.6 * sinTurns(beat + 0.3 * place)));
        stepFrame(rig, world, motion);
      }
      const at = motion.joints;
      const joints = body.joints.map((joint, i) => ({ ...joint, x: at[STRIDE * i], y: at[STRIDE * i + 1] }));
      setPose({ body: { ...body, joints }, tensions: motion.tensions.slice() });
    });
    return () => cancelAnimationFrame(request);
  }, [body, kind, world]);
  return <Figure {...pose} radius={radius} />;
}
