import { COLOURS } from './palette';

/** Neighbours in the list differ most, as species that live at one time have ids that lie close. None is the champion's. */
const SPECIES_COLOURS = ['#2f8fe8', '#e07cc0', '#0aa678', '#8a6be8', '#b5a51f', '#28b8d0', '#d9604c', '#9a7b62'];

/** A species has one `#rrggbb` colour, on the stage and in charts. Ids start at 1, and null stands for none. */
export function speciesColour(id: number | null): string {
  if (id === null) return COLOURS.ghost;
  return SPECIES_COLOURS[(id + SPECIES_COLOURS.length - 1) % SPECIES_COLOURS.length];
}
