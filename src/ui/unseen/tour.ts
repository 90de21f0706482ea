/** Puts the champion that a run keeps on cases that it has never seen. */
import { useEffect, useState } from 'react';
import { type Recipe, settingsAt } from '../../core/recipe';
import { parseWhole } from '../../core/settings';
import { birthOf, type Champion, individualName } from '../../core/training/individual';
import type { LabTypes } from '../../core/training/lab-types';
import type { Route } from '../../persistence/link';
import type { Training } from '../../store/training';
import type { ReplayKey } from '../../store/training-links';
import type { Cast } from '../../workers/analysis';
import { isShippedLink } from '../runs/shipped-link';

type Cases = Iterator<{ readonly seed: number }, never>;

export interface Tour<L extends LabTypes> {
  /** What a case is called: "level". */
  readonly noun: string;
  /** The setting that takes the seed of a case. */
  readonly seedKey: string;
  /** What else must be set for the stage to show the case of that seed. */
  staging(settings: L['settings']): Partial<L['settings']>;
  /** The test cases in their order, without end. */
  cases(recipe: Recipe<L['settings']>, settings: L['settings']): Cases | Promise<Cases>;
  outcomeOf(scene: L['scene']): number;
  /** A sentence on the outcomes of the attempts that have been shown. */
  tally(outcomes: readonly number[]): string;
}

const KEY = 'tour';

/** `settings` are those that it was tested under, which may be newer than it is. */
export function castOn<L extends LabTypes>(
  { seedKey, staging }: Tour<L>,
  seed: number,
  champion: Champion,
  settings: L['settings'],
): Cast<L> {
  const { generation } = birthOf(champion.id);
  return { generation, champion, settings: { ...settings, ...staging(settings), [seedKey]: seed } };
}

export function unseenLine(noun: string, seed: number, { id }: Champion): string {
  return `Champion ${individualName(id)} on ${noun} ${seed}, which it has never seen.`;
}

export function tourKey<L extends LabTypes>(tour: Tour<L>): ReplayKey<L> {
  return {
    key: KEY,
    read(text) {
      parseWhole(KEY, text, 1, 1);
      return (training) => startTour(tour, training);
    },
  };
}

/** The test cases in their order, one after another, until the visit is ended. */
export async function startTour<L extends LabTypes>(
  tour: Tour<L>,
  { store, analysis, visit }: Training<L>,
): Promise<void> {
  const { generations, recipe, serial } = store.getState();
  if (generations === 0) return;
  // This fails only if another run has opened or the trainer is gone, which the page shows by itself.
  const answer = await analysis()
    .ask('unseen', { generation: 'best', count: 0 })
    .catch(() => null);
  const settings = settingsAt(recipe, generations - 1);
  const cases = await tour.cases(recipe, settings);
  if (!answer || store.getState().serial !== serial) return;
  const link = { generation: generations - 1, query: `${KEY}=1`, name: `this tour of unseen ${tour.noun}s` };
  const show = (outcomes: readonly number[]): Promise<void> => {
    const { seed } = cases.next().value;
    const line = unseenLine(tour.noun, seed, answer.agent);
    return visit(
      { ...castOn(tour, seed, answer.agent, settings), link },
      // The count comes first, as a narrow caption cuts the end off.
      outcomes.length > 0 ? `${tour.tally(outcomes)} ${line}` : `${line} Another follows.`,
      (scene) => show([...outcomes, tour.outcomeOf(scene)]),
    );
  };
  await show([]);
}

/**
 * A run that ships and was trained on fresh cases opens on a tour, unless its link names a generation. Call it in a
 * component that mounts once a run is open.
 */
export function useShippedTour<L extends LabTypes>(tour: Tour<L>, training: Training<L>, route: Route): void {
  const [first] = useState(route);
  useEffect(() => {
    if (!isShippedLink(route.query) || new URLSearchParams(route.query).has('gen')) return;
    const begin = (): void => {
      if ((training.store.getState().rows.at(-1)?.validated ?? null) === null) return;
      training.setPace('every');
      void startTour(tour, training);
    };
    if (route === first) return begin();
    const stop = training.store.subscribe((state, before) => {
      if (state.serial === before.serial) return;
      stop();
      begin();
    });
    return stop;
  }, [tour, training, route, first]);
}
