/** Puts the champion that a run keeps on levels that it has never seen. */
import { useEffect, useState } from 'react';
import { settingsAt } from '../../../../core/recipe';
import { parseWhole } from '../../../../core/settings';
import type { Champion } from '../../../../core/training/individual';
import { birthOf, individualName } from '../../../../core/training/individual';
import type { Route } from '../../../../persistence/link';
import type { Training } from '../../../../store/training';
import type { ReplayKey } from '../../../../store/training-links';
import { isShippedLink } from '../../../../ui/runs/shipped-link';
import type { Cast } from '../../../../workers/analysis';
import { GENERATED } from '../../model/levels/levels';
import { testLevels } from '../../model/levels/test-levels';
import type { PlatformerSettings } from '../../model/settings';
import type { PlatformerTypes } from '../../model/types';

/** `settings` are those that it was tested under, which may be newer than it is. */
export function castOn(levelSeed: number, champion: Champion, settings: PlatformerSettings): Cast<PlatformerTypes> {
  const { generation } = birthOf(champion.id);
  return { generation, champion, settings: { ...settings, levelSeed, level: GENERATED, levelsPerGeneration: 0 } };
}

export function unseenLine(seed: number, { id }: Champion): string {
  return `Champion ${individualName(id)} on level ${seed}, which it has never seen.`;
}

export const TOUR_KEY: ReplayKey<PlatformerTypes> = {
  key: 'tour',
  read(text) {
    parseWhole('tour', text, 1, 1);
    return startTour;
  },
};

/** The test levels in their order, one after another, until the visit is ended. */
export async function startTour({ store, analysis, visit }: Training<PlatformerTypes>): Promise<void> {
  const { generations, recipe, serial } = store.getState();
  if (generations === 0) return;
  // This fails only if another run has opened or the trainer is gone, which the page shows by itself.
  const answer = await analysis()
    .ask('unseen', { generation: 'best', count: 1 })
    .catch(() => null);
  if (!answer || store.getState().serial !== serial) return;
  const settings = settingsAt(recipe, generations - 1);
  const levels = testLevels(recipe);
  const link = { generation: generations - 1, query: `${TOUR_KEY.key}=1`, name: 'this tour of unseen levels' };
  const show = (tried: number, finished: number): Promise<void> => {
    const { seed } = levels.next().value;
    const tally = tried > 0 ? ` Finished so far: ${finished} of ${tried}.` : ' Another follows.';
    return visit(
      { ...castOn(seed, answer.agent, settings), link },
      unseenLine(seed, answer.agent) + tally,
      ({ ending }) => show(tried + 1, finished + Number(ending === 'goal')),
    );
  };
  await show(0, 0);
}

/** A run that ships opens on a tour, unless its link names a generation. Call it in a component that mounts once a run is open. */
export function useShippedTour(training: Training<PlatformerTypes>, route: Route): void {
  const [first] = useState(route);
  useEffect(() => {
    if (!isShippedLink(route.query) || new URLSearchParams(route.query).has('gen')) return;
    const begin = (): void => {
      if ((training.store.getState().rows.at(-1)?.validated ?? null) === null) return;
      training.setPace('every');
      void startTour(training);
    };
    if (route === first) return begin();
    const stop = training.store.subscribe((state, before) => {
      if (state.serial === before.serial) return;
      stop();
      begin();
    });
    return stop;
  }, [training, route, first]);
}
