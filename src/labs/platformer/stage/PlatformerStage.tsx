import type { ReactElement } from 'react';
import type { Result } from '../../../core/episode';

import { decimal } from '../../../core/words';
import { ReplayStage, type Staged } from '../../../ui/transport/ReplayStage';
import type { Rival } from '../../../workers/analysis';
import type { PlatformerScene, PlatformerTypes } from '../model/types';
import { endingWords } from './signs';
import { describe, PlatformerView } from './view';

interface Props {
  training: Staged<PlatformerTypes>;
  showGhosts: boolean;
  showSensors: boolean;
  /** The index of the sensor that the user points at. */
  highlight: number | null;
}

const NAME = 'The stage, where the champion runs the level';

export function PlatformerStage({ training, ...options }: Props): ReactElement {
  return <ReplayStage training={training} View={PlatformerView} options={options} nameOf={nameStage} />;
}

function endingOf({ ending, frames, level }: PlatformerScene): string {
  return endingWords(ending, frames, level.world);
}

function nameStage(
  staged: PlatformerScene | null,
  result: Result | null,
  rivals: readonly Rival<PlatformerTypes>[],
  time: number,
): string {
  const others = rivals.map(({ label, scene }) =>
    time < scene.frames ? label : `${label} (${endingOf(scene)}, score ${decimal(scene.champion.score, 2)})`,
  );
  const cast = others.length > 0 ? `${NAME} beside ${others.join(', ')}` : NAME;
  return staged && result ? `${cast}. ${endingOf(staged)}: ${describe(result)}` : cast;
}
