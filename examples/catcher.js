// An arcade game: slide a basket to catch falling stars, and keep clear of the rocks. The field is 1 by 1.
import { cos, defineTask, sin } from 'evolarium';

const SPEED = 0.035;
const REACH = 0.09;
const BASKET_Y = 0.9;
const DROP_EVERY = 30;
const FALL = 0.02;

const drop = (random) => ({ x: 0.05 + 0.9 * random(), y: 0, rock: random() < 0.3 });

export default defineTask({
  name: 'catcher',
  version: 1,
  inputs: ['basket', 'star across', 'star height', 'rock across', 'rock height'],
  outputs: ['slide'],
  maxSteps: 900,
  solved: 15,

  reset: (random) => ({ x: 0.5, things: [drop(random)], ticks: 0, caught: 0, hit: false }),

  // It sees the lowest star and the lowest rock.
  observe({ x, things }) {
    const see = (thing) => (thing ? [4 * (thing.x - x), thing.y] : [0, 0]);
    return [2 * x - 1, ...see(things.find(({ rock }) => !rock)), ...see(things.find(({ rock }) => rock))];
  },

  step(state, [slide], random) {
    state.x = Math.min(Math.max(state.x + SPEED * slide, REACH), 1 - REACH);
    if (++state.ticks % DROP_EVERY === 0) state.things.push(drop(random));
    for (const thing of state.things) thing.y += FALL;
    const landed = state.things[0].y >= BASKET_Y ? state.things.shift() : null;
    const touched = landed !== null && Math.abs(landed.x - state.x) < REACH;
    const reward = touched && !landed.rock ? 1 : 0;
    state.caught += reward;
    state.hit = touched && landed.rock;
    return { state, reward, done: state.hit };
  },

  draw(context, { x, things, ticks, caught, hit }, width, height) {
    const size = Math.min(width, height);
    context.translate((width - size) / 2, (height - size) / 2);
    context.fillStyle = '#1e2447';
    context.fillRect(0, 0, size, size);
    context.fillStyle = '#e2e8f0';
    context.font = `600 ${size / 16}px system-ui, sans-serif`;
    context.fillText(`★ ${caught}`, size / 24, size / 11);
    context.scale(size, size);
    for (const thing of things) {
      context.fillStyle = thing.rock ? '#94a3b8' : '#fbbf24';
      context.beginPath();
      for (let corner = 0; corner < 10; corner++) {
        const angle = (corner * Math.PI) / 5 + ticks / 20;
        const radius = corner % 2 === 0 ? 0.04 : thing.rock ? 0.033 : 0.017;
        context.lineTo(thing.x + radius * cos(angle), thing.y + radius * sin(angle));
      }
      context.fill();
    }
    context.fillStyle = hit ? '#ef4444' : '#38bdf8';
    context.beginPath();
    context.roundRect(x - REACH, BASKET_Y, 2 * REACH, 0.06, [0.005, 0.005, 0.05, 0.05]);
    context.fill();
  },
});
