/** The colours of the scenery, by day and by night. Unlike those of `palette.ts`, they carry no meaning. */

export type ThemeName = 'light' | 'dark';

const DAY = {
  night: false,
  /** From the top of the view down to the horizon. */
  sky: ['#6fbdf2', '#a9dcf8', '#e2f3f6', '#fff3d9'],
  cloud: '#ffffff',
  cloudShade: '#dcedfa',
  mountain: '#b4cdec',
  mountainShade: '#a3bfe6',
  snow: '#f4f9ff',
  farHill: '#a5d3cf',
  hill: '#8cc8b2',
  tree: '#74b8a6',
  /** From the horizon to the shore. */
  lake: ['#c4e6f4', '#86bcee', '#6b9be6'],
  sea: ['#5580de', '#3f54b4'],
  foam: '#e4f2ff',
  grass: '#6cc24a',
  grassLight: '#a5e06a',
  grassShade: '#479e45',
  soil: '#b97f52',
  soilShade: '#96603f',
  soilLight: '#d4a06e',
  wood: '#f0d29a',
  woodShade: '#9a6b42',
  petals: ['#ffffff', '#ffe9a8'],
  /** Lines and text over the scenery. */
  ink: '#1f2a4a',
  panel: '#ffffff',
  faintInk: '#566180',
};

export type Theme = Readonly<typeof DAY>;

const NIGHT: Theme = {
  night: true,
  sky: ['#0d1233', '#1d2356', '#463a7c', '#b9688a'],
  cloud: '#464683',
  cloudShade: '#393a74',
  mountain: '#3e3a78',
  mountainShade: '#34326b',
  snow: '#7871ad',
  farHill: '#2b3166',
  hill: '#212b57',
  tree: '#19234a',
  lake: ['#6a4f8e', '#38397e', '#282e6e'],
  sea: ['#232a6b', '#12163d'],
  foam: '#8e9be6',
  grass: '#3a9468',
  grassLight: '#6cc88c',
  grassShade: '#266a56',
  soil: '#644a57',
  soilShade: '#4a3648',
  soilLight: '#7f616a',
  wood: '#c2a888',
  woodShade: '#6b5150',
  petals: ['#c8f4ff', '#fff0b0'],
  ink: '#f0f2ff',
  panel: '#11152f',
  faintInk: '#aab1d6',
};

export const THEMES: Record<ThemeName, Theme> = { light: DAY, dark: NIGHT };

/** The theme that the shell has set on the page. */
export function pageTheme(): ThemeName {
  return document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light';
}
