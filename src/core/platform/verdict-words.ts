/** An obstacle and its remedy, as the command and the page say them. */
import { counted, listed, plural } from '../words';
import type { Simplified } from './level-text';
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
      return `${furthest} when the time limit of ${counted(maxFrames, 'frame')} runs out.`;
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

/** Columns either side of an obstacle in which something could have helped over it: about half of a jump. */
const NEAR = 3;

/** What the level's file had at the obstacle and this world lacks, the nearest of each kind. It is empty if nothing. */
export function describeSimplified(obstacle: Obstacle, simplified: readonly Simplified[] = []): string {
  if (!obstacle.footing || obstacle.cause === 'time') return '';
  const { footing, way } = obstacle;
  const ahead = ({ column }: Simplified): number => way * (column - footing.column);
  const end = obstacle.cause === 'terrain' ? obstacle.gap + 1 : 1;
  const near = simplified
    .filter((place) => ahead(place) >= -NEAR && ahead(place) <= end + NEAR)
    .sort((a, b) => Math.abs(ahead(a)) - Math.abs(ahead(b)));
  const things = [...new Set(near.map(({ what }) => what))].map(
    (what) => `${what} at column ${near.find((place) => place.what === what)?.column}`,
  );
  return things.length > 0 ? `The import simplified this place: the file has ${listed(things)}.` : '';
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
