// A deceptive maze, after Lehman and Stanley (2011). The reward is for nearness to the goal, which leads into a dead end.
// Compare `--set novelty=1` or `--set optimizer=map-elites`, which look for new places to end up.
import { defineTask } from 'evolarium';

const MAZE = [
  '###########',
  '#        G#',
  '#         #',
  '#  ########',
  '#  #      #',
  '#  #    S #',
  '#  ####   #',
  '#         #',
  '###########',
];
const WIDTH = MAZE[0].length;
const HEIGHT = MAZE.length;
const SPEED = 0.25;
const SIGHT = 4;

const find = (mark) => {
  const row = MAZE.findIndex((line) => line.includes(mark));
  return { x: MAZE[row].indexOf(mark) + 0.5, y: row + 0.5 };
};
const START = find('S');
const GOAL = find('G');
const isWall = (x, y) => MAZE[Math.floor(y)][Math.floor(x)] === '#';
const toGoal = ({ x, y }) => Math.sqrt((x - GOAL.x) * (x - GOAL.x) + (y - GOAL.y) * (y - GOAL.y));

/** How near a wall is in one direction, from 0 (out of sight) to 1. */
function feel({ x, y }, across, down) {
  let free = 0;
  while (free < SIGHT && !isWall(x + across * (free + 0.5), y + down * (free + 0.5))) free += 0.5;
  return 1 - free / SIGHT;
}

export default defineTask({
  name: 'maze',
  version: 1,
  inputs: ['x', 'y', 'wall left', 'wall right', 'wall up', 'wall down'],
  outputs: ['across', 'down'],
  maxSteps: 150,
  solved: 100,
  // Nothing is random, so one episode says it all.
  settings: { episodes: 0 },

  reset: () => ({ ...START, trail: [] }),

  observe: (at) => [
    (2 * at.x) / WIDTH - 1,
    (2 * at.y) / HEIGHT - 1,
    feel(at, -1, 0),
    feel(at, 1, 0),
    feel(at, 0, -1),
    feel(at, 0, 1),
  ],

  step(state, [across, down]) {
    const before = toGoal(state);
    state.trail.push([state.x, state.y]);
    if (!isWall(state.x + SPEED * across, state.y)) state.x += SPEED * across;
    if (!isWall(state.x, state.y + SPEED * down)) state.y += SPEED * down;
    const done = toGoal(state) < 0.8;
    return { state, reward: before - toGoal(state) + (done ? 100 : 0), done };
  },

  // The page's map counts upwards, and rows count downwards.
  behaviour: ({ x, y }) => [x / WIDTH, 1 - y / HEIGHT],

  draw(context, { x, y, trail }, width, height) {
    const scale = Math.min(width / (WIDTH + 1), height / (HEIGHT + 1));
    context.translate((width - scale * WIDTH) / 2, (height - scale * HEIGHT) / 2);
    context.scale(scale, scale);
    context.fillStyle = '#8892a6';
    context.beginPath();
    for (let row = 0; row < HEIGHT; row++) {
      for (let column = 0; column < WIDTH; column++) if (isWall(column, row)) context.rect(column, row, 1, 1);
    }
    context.fill();
    Object.assign(context, { strokeStyle: '#3b82f699', lineWidth: 0.1, lineCap: 'round', lineJoin: 'round' });
    context.beginPath();
    for (const point of [...trail, [x, y]]) context.lineTo(...point);
    context.stroke();
    const disc = (colour, at, radius) => {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
      context.fill();
    };
    disc('#22c55e', GOAL, 0.34);
    disc('#3b82f6', { x, y }, 0.22);
  },
});
