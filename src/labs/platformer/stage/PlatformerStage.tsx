import type { ReactElement } from 'react';
import type { Ending } from '../../../core/platform/engine';
import type { Result } from '../../../core/task';
import type { Training } from '../../../store/training';
import { ReplayStage } from '../../../ui/transport/ReplayStage';
import type { Rival } from '../../../workers/inquiry';
import type { PlatformerTypes } from '../model/types';
import { ENDING_WORDS } from './signs';
import { describe, PlatformerView } from './view';

interface Props {
  training: Training<PlatformerTypes>;
  showGhosts: boolean;
  showSensors: boolean;
  /** The index of the sensor that the user points at. */
  highlight: number | null;
}

const NAME = 'The stage, where the champion runs the level';

export function PlatformerStage({ training, ...options }: Props): ReactElement {
  return <ReplayStage training={training} View={PlatformerView} options={options} nameOf={nameStage} />;
}

function nameStage(
  _scene: unknown,
  result: Result | null,
  rivals: readonly Rival<PlatformerTypes>[],
  time: number,
): string {
  const others = rivals.map(({ label, scene }) =>
    time < scene.frames ? label : `${label} (${ENDING_WORDS[scene.ending]}, score ${scene.champion.score.toFixed(2)})`,
  );
  const cast = others.length > 0 ? `${NAME} beside ${others.join(', ')}` : NAME;
  return result ? `${cast}. ${ENDING_WORDS[result.ending as Ending]}: ${describe(result)}` : cast;
}
