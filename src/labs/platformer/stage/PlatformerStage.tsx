import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import type { Ending } from '../../../core/platform/engine';
import type { Result } from '../../../core/task';
import { mountHost } from '../../../render/mount';
import { pageTheme } from '../../../render/theme';
import type { Training } from '../../../store/training';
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
const FILL: CSSProperties = { position: 'relative', width: '100%', height: '100%', overflow: 'hidden' };

/** Fills its parent. Once the replay has ended, `data-ending` and `data-score` give the replay's own result. */
export function PlatformerStage({ training, showGhosts, showSensors, highlight }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const options = useRef({ showGhosts, showSensors, highlight });
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    options.current = { showGhosts, showSensors, highlight };
  }, [showGhosts, showSensors, highlight]);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const { store, playhead } = training;
    return mountHost(
      element,
      (host, fit) => {
        const view = new PlatformerView(host);
        let drawn: readonly unknown[] = [];
        return playhead.onDraw(() => {
          fit();
          const { scene, rivals, visit } = store.getState();
          const cast = visit?.cast;
          const theme = pageTheme();
          const inputs = [scene, rivals, cast, playhead.time, options.current, theme, host.revision];
          if (inputs.every((input, index) => input === drawn[index])) return;
          drawn = inputs;
          if (!scene) view.drawEmpty(theme);
          const result = scene && view.draw(scene, playhead.time, { ...options.current, theme, rivals, cast });
          announce(element, result, rivals, playhead.time);
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [training]);

  if (failure) return <p role="alert">The stage cannot be drawn: {failure}</p>;
  return <div ref={root} role="img" aria-label={NAME} style={FILL} />;
}

/** Written straight to the element, so that it never lags behind the picture. */
function announce(
  element: HTMLElement,
  result: Result | null,
  rivals: readonly Rival<PlatformerTypes>[],
  time: number,
): void {
  const others = rivals.map(({ label, scene }) =>
    time < scene.frames ? label : `${label} (${ENDING_WORDS[scene.ending]}, score ${scene.champion.score.toFixed(2)})`,
  );
  const cast = others.length > 0 ? `${NAME} beside ${others.join(', ')}` : NAME;
  const name = result ? `${cast}. ${ENDING_WORDS[result.ending as Ending]}: ${describe(result)}` : cast;
  const attributes = { 'aria-label': name, 'data-ending': result?.ending, 'data-score': result?.score.toString() };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}
