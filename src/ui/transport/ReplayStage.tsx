import { type CSSProperties, useEffect, useRef, useState } from 'react';
import type { Result } from '../../core/episode';
import { messageOf } from '../../core/input-error';
import type { LabTypes } from '../../core/training/lab-types';
import type { Host } from '../../render/canvas/host';
import { mountHost } from '../../render/canvas/mount';
import { pageTheme, type ThemeName } from '../../render/theme';
import type { Playhead } from '../../store/playhead';
import type { TrainingState } from '../../store/training-state';
import type { Cast, Rival } from '../../workers/analysis';
import { keepForOffline } from '../shell/offline';

/** What every lab's view is told, beside its own options. */
export interface Staging<L extends LabTypes> {
  readonly theme: ThemeName;
  readonly rivals: readonly Rival<L>[];
  /** Who was asked for, during a visit. */
  readonly cast?: Cast<L>;
}

export interface ReplayView<L extends LabTypes, Options> {
  /** `time` is in frames, with a fraction. Returns the replay's own result once it has ended, and null before. */
  draw(scene: L['scene'], time: number, options: Options & Staging<L>): Result | null;
  /** The scenery alone, for when there is no scene yet. */
  drawEmpty(theme: ThemeName): void;
}

/** The part of a `Training` that a stage reads. */
export interface Staged<L extends LabTypes> {
  readonly store: { getState(): Pick<TrainingState<L>, 'scene' | 'rivals' | 'visit'> };
  readonly playhead: Playhead;
}

interface ReplayStageProps<L extends LabTypes, Options> {
  readonly training: Staged<L>;
  readonly View: new (host: Host) => ReplayView<L, Options>;
  readonly options: Options;
  /** The picture in words, for those who cannot see it. It must not change from render to render. */
  nameOf(scene: L['scene'] | null, result: Result | null, rivals: readonly Rival<L>[], time: number): string;
}

const FILL: CSSProperties = { position: 'relative', width: '100%', height: '100%', overflow: 'hidden' };

/** Fills its parent. Once the replay has ended, `data-ending` and `data-score` give the replay's own result. */
export function ReplayStage<L extends LabTypes, Options extends object>(props: ReplayStageProps<L, Options>) {
  const { training, View, options, nameOf } = props;
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef(options);
  const [failure, setFailure] = useState<string | null>(null);

  useEffect(() => {
    latest.current = options;
  }, [options]);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const { store, playhead } = training;
    return mountHost(
      element,
      (host, fit) => {
        const view = new View(host);
        let drawn: readonly unknown[] = [];
        return playhead.onDraw(() => {
          fit();
          const { scene, rivals, visit } = store.getState();
          const cast = visit?.cast;
          const theme = pageTheme();
          const inputs = [scene, rivals, cast, playhead.time, theme, host.revision, ...Object.values(latest.current)];
          if (inputs.every((input, index) => input === drawn[index])) return;
          drawn = inputs;
          if (scene) keepForOffline();
          else view.drawEmpty(theme);
          const result = scene && view.draw(scene, playhead.time, { ...latest.current, theme, rivals, cast });
          announce(element, nameOf(scene, result, rivals, playhead.time), result);
        });
      },
      (error) => setFailure(messageOf(error)),
    );
  }, [training, View, nameOf]);

  if (failure) return <p role="alert">The stage cannot be drawn: {failure}</p>;
  return <div ref={root} role="img" aria-label={nameOf(null, null, [], 0)} style={FILL} />;
}

/** Written straight to the element, so that it never lags behind the picture. */
function announce(element: HTMLElement, name: string, result: Result | null): void {
  const attributes = { 'aria-label': name, 'data-ending': result?.ending, 'data-score': result?.score.toString() };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
  }
}
