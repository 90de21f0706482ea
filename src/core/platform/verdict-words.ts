/** An obstacle and its remedy, as the command and the page say them. */
import { grouped, plural } from '../words';
import type { Obstacle, Terrain } from './obstacle';
import type { Remedy } from './remedy';
import { type Speeds, TOP_SPEEDS, type World } from './world';

export function describeObstacle(obstacle: Obstacle, { maxFrames }: Pick<World, 'maxFrames'>): string {
  if (obstacle.cause === 'start') return 'The player never gets a footing after the start.';
  const furthest = `The furthest footing is at column ${obstacle.footing.column}`;
  switch (obstacle.cause) {
    case 'terrain':
      return `${furthest}, before ${nameTerrain(obstacle)}.`;
    case 'enemies':
      return `${furthest}, and enemies bar the way on.`;
    case 'time':
      return `${furthest} when the time limit of ${grouped(maxFrames)} frames runs out.`;
    case 'goal':
      return `${furthest}, but the goal is too high or shut in.`;
  }
}

function nameTerrain({ gap, rise, isWall, ceiling }: Terrain): string {
  const tiles = (count: number): string => plural(count, 'tile');
  const wall = `a wall ${tiles(rise)} high`;
  if (isWall && gap === 0) return ceiling === null ? wall : `${wall}, closed by a ceiling ${tiles(ceiling)} up`;
  const under = ceiling === null ? '' : ` under a ceiling ${tiles(ceiling)} up`;
  const beyond = isWall ? `, and then ${wall}` : rise > 0 ? `, with the far side ${tiles(rise)} higher` : '';
  return `a gap of ${tiles(gap)}${under}${beyond}`;
}

/** Names those of `speeds` that differ from `from`. */
export type SpeedNamer = (speeds: Speeds, from?: Speeds) => string;

export function changedSpeeds(speeds: Speeds, from?: Speeds): (keyof Speeds)[] {
  return (['runSpeed', 'jumpSpeed'] as const).filter((key) => speeds[key] !== from?.[key]);
}

export function describeRemedy(remedy: Remedy, from: Speeds, name: SpeedNamer): string {
  if (remedy.speeds) return `With ${name(remedy.speeds, from)} there is a way.`;
  if (remedy.isProved) return `There is no way even with ${name(TOP_SPEEDS)}.`;
  return 'The search found no way at higher speeds either.';
}
