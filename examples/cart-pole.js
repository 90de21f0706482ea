// Balance a pole on a cart, by pushing the cart left or right (Barto, Sutton and Anderson 1983).
// The constants and limits are those of Gymnasium's CartPole-v1, in metres, kilograms and seconds.
import { cos, defineTask, sin } from 'evolarium';

const GRAVITY = 9.8;
const POLE_MASS = 0.1;
const TOTAL_MASS = 1.1;
const HALF_POLE = 0.5;
const FORCE = 10;
const TICK = 0.02;
const TRACK = 2.4;
const FALLEN = (12 * Math.PI) / 180;

export default defineTask({
  name: 'cart-pole',
  version: 1,
  inputs: ['position', 'speed', 'angle', 'spin'],
  outputs: ['push'],
  maxSteps: 500,
  solved: 500,

  reset(random) {
    const small = () => 0.1 * random() - 0.05;
    return { position: small(), speed: small(), angle: small(), spin: small() };
  },

  // Networks learn best from numbers between about -1 and 1.
  observe: ({ position, speed, angle, spin }) => [position / TRACK, speed / 2, angle / FALLEN, spin / 2],

  step(state, actions) {
    const sine = sin(state.angle);
    const cosine = cos(state.angle);
    const force = actions[0] > 0 ? FORCE : -FORCE;
    const shove = (force + POLE_MASS * HALF_POLE * state.spin * state.spin * sine) / TOTAL_MASS;
    const turn = (GRAVITY * sine - cosine * shove) / (HALF_POLE * (4 / 3 - (POLE_MASS * cosine * cosine) / TOTAL_MASS));
    state.position += TICK * state.speed;
    state.speed += TICK * (shove - (POLE_MASS * HALF_POLE * turn * cosine) / TOTAL_MASS);
    state.angle += TICK * state.spin;
    state.spin += TICK * turn;
    return { state, reward: 1, done: Math.abs(state.position) > TRACK || Math.abs(state.angle) > FALLEN };
  },

  draw(context, { position, angle }, width, height) {
    const shape = (colour, x, y, across, up, radius) => {
      context.fillStyle = colour;
      context.beginPath();
      context.roundRect(x, y, across, up, radius);
      context.fill();
    };
    // From here on the unit is a metre, and the origin is the middle of the track.
    const scale = Math.min(width / 6, height / 2);
    context.translate(width / 2, height / 2 + 0.6 * scale);
    context.scale(scale, scale);
    shape('#8892a6', -TRACK - 0.35, 0, 2 * TRACK + 0.7, 0.04, 0.02);
    for (const side of [-1, 1]) shape('#8892a6', side * (TRACK + 0.33) - 0.025, -0.25, 0.05, 0.29, 0.02);
    context.translate(position, 0);
    shape('#3b82f6', -0.3, -0.32, 0.6, 0.24, 0.06);
    for (const x of [-0.25, 0.09]) shape('#64748b', x, -0.16, 0.16, 0.16, 0.08);
    context.translate(0, -0.28);
    context.rotate(angle);
    shape(Math.abs(angle) > FALLEN ? '#ef4444' : '#f59e0b', -0.035, -2 * HALF_POLE, 0.07, 2 * HALF_POLE, 0.035);
    shape('#f8fafc', -0.045, -0.045, 0.09, 0.09, 0.045);
  },
});
