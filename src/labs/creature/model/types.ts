/** The data of a creature run. */
import type { Scene } from '../../../core/training/lab-types';
import type { Row } from '../../../core/training/row';
import type { Film, Recording } from './recording';
import type { CreatureSettings } from './settings';

/** The gait archive is always kept. */
export interface CreatureRow extends Row {
  readonly coverage: number;
  readonly qdScore: number;
}

export interface CreatureScene extends Scene {
  readonly settings: CreatureSettings;
  readonly recording: Recording;
  /** The id of the champion's species. Null under an optimiser with none, and in a scene that holds the champion alone. */
  readonly species: number | null;
  /** The rest of the generation, or an even sample of a large one. */
  readonly ghosts: readonly (Film & { readonly species: number | null })[];
}

/** The code of the champion's body as it was drawn. Parts are named from that, so reshaping renames none. */
export function drawnBody({ champion, settings }: CreatureScene): string {
  return String(champion.own?.body ?? settings.body);
}

export interface CreatureTypes {
  settings: CreatureSettings;
  row: CreatureRow;
  scene: CreatureScene;
}
