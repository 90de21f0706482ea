/** The shipped pathfinder, on a level that somebody has brought. */
import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../core/input-error';
import type { Level } from '../../../core/platform/level';
import type { Champion } from '../../../core/training/individual';
import type { Run } from '../../../core/training/run';
import type { State } from '../../../core/training/state';
import { fromJson } from '../../../core/typed-json';
import { rivalColour } from '../../../render/palette';
import type { Finding } from '../../../ui/level-editor/kind';
import { type Answer, useWorkerAnswer } from '../../../ui/level-editor/worker-answer';
import { downloadShipped } from '../../../ui/runs/shipped-link';
import { useShippedRuns } from '../../../ui/shell/shell-context';
import type { PlatformerSettings } from '../model/settings';
import type { PlatformerTypes } from '../model/types';
import championUrl from './champion.worker?worker&url';
import { type Trial, trialFinding } from './verdict';

export interface Pathfinder {
  readonly agent: Champion;
  readonly settings: PlatformerSettings;
}

const NAME = 'pathfinder';
export const PATHFINDER = 'The pathfinder';

/** A line of the verdict, with a button that calls `watch`. Without a level there is none, and nothing is fetched. */
export function usePathfinder(brought: Level | null, watch: (pathfinder: Pathfinder) => void): Finding[] {
  const level = useShippedRuns('platformer').some(({ name }) => name === NAME) ? brought : null;
  const [loaded, setLoaded] = useState<Answer<Pathfinder>>(null);
  const isMissing = level !== null && loaded === null;
  useEffect(() => {
    if (!isMissing) return;
    const stop = new AbortController();
    load(stop.signal).then(
      (value) => setLoaded({ value }),
      (error) => stop.signal.aborted || setLoaded({ failure: messageOf(error) }),
    );
    return () => stop.abort();
  }, [isMissing]);

  const pathfinder = loaded && 'value' in loaded ? loaded.value : null;
  const question = useMemo(
    () => level && pathfinder && { level, genome: pathfinder.agent.genome, settings: pathfinder.settings },
    [level, pathfinder],
  );
  const trial = useWorkerAnswer<Trial>(championUrl, question);
  if (!level) return [];
  const finding = trialFinding(PATHFINDER, loaded && 'failure' in loaded ? loaded : trial, level.world.maxFrames);
  const action = pathfinder ? { label: 'Watch the pathfinder', run: () => watch(pathfinder) } : undefined;
  return [{ ...finding, colour: rivalColour(1), action }];
}

/** The file is part of the build, so it needs no check. */
async function load(signal: AbortSignal): Promise<Pathfinder> {
  const { state, recipe } = fromJson(await (await downloadShipped(NAME, signal)).text()) as Run<PlatformerTypes>;
  return { agent: (state as State).best, settings: recipe.settings };
}
