/**
 * A colour means one thing on the stage, in charts and in text. They start from the Okabe-Ito set, whose colours stay
 * apart under colour blindness. The interface imports this file too, so it holds no PixiJS.
 */

type Meaning = 'champion' | 'rusher' | 'jumper' | 'erratic' | 'ghost' | 'hole' | 'enemy' | 'timeout' | 'goal';

export const COLOURS: Record<Meaning, string> = {
  champion: '#f5a01a',
  rusher: '#2f8fe8',
  jumper: '#e9d838',
  erratic: '#e07cc0',
  ghost: '#93a1c4',
  hole: '#7257d8',
  enemy: '#dc4437',
  timeout: '#85858f',
  goal: '#0aa678',
};

/** For those who play beside the champion, by their place in the cast. Dark text reads on each. */
export const RIVAL_COLOURS: readonly string[] = ['#38b6f0', '#f278b4', '#7fcf4a', '#a98cf5', '#2fd0b8', '#c99a78'];

export function rivalColour(index: number): string {
  return RIVAL_COLOURS[index % RIVAL_COLOURS.length];
}

/** For the entrants of a race between friends, of whom there can be as many. */
export const ENTRANT_COLOURS: readonly string[] = [
  ...RIVAL_COLOURS,
  ...['#ff8a5c', '#e9d838', '#8fa6ff', '#eef1f5', '#e39bf0', '#9fb08a'],
];
