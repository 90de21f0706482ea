/** Ties a lab's training to the page: the address bar, the screen's clock, and the life of a component. */
import { useEffect, useRef, useState } from 'react';
import { InputError } from '../../core/input-error';
import type { LabRules, LabTypes } from '../../core/training/evolution';
import { connectTraining } from '../../store/connect';
import { formatLink, parseLink, type Route } from '../../store/link';
import type { Training } from '../../store/training';
import { writeAddress } from '../shell/address';

export interface OpenTraining<L extends LabTypes> {
  /** Null until a good link has been opened. A bad one leaves the run before it going. */
  readonly training: Training<L> | null;
  /** What is wrong with the link in the address bar. */
  readonly linkError: string | null;
  /** Puts the open run back in the address bar, over a bad link. */
  keepRun(): void;
}

export function useOpenTraining<L extends LabTypes>(rules: LabRules<L['settings']>, route: Route): OpenTraining<L> {
  const open = useRef<Training<L> | null>(null);
  const [training, setTraining] = useState<Training<L> | null>(null);
  const [linkError, setLinkError] = useState<string | null>(null);

  useEffect(() => {
    try {
      const link = parseLink(rules, route.query);
      if (open.current) open.current.open(link);
      else open.current = connectTraining<L>(rules, link, matchMedia('(prefers-reduced-motion: reduce)').matches);
      writeRecipe(open.current);
      setTraining(open.current);
      setLinkError(null);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setLinkError(error.message);
    }
  }, [rules, route]);

  useEffect(
    () => () => {
      open.current?.dispose();
      open.current = null;
    },
    [],
  );

  useEffect(
    () =>
      training?.store.subscribe((state, before) => {
        if (state.recipe === before.recipe && state.target === before.target) return;
        writeRecipe(training);
        setLinkError(null);
      }),
    [training],
  );

  useEffect(() => (training ? everyFrame(training.tick) : undefined), [training]);

  return {
    training,
    linkError,
    keepRun() {
      if (training) writeRecipe(training);
      setLinkError(null);
    },
  };
}

/** `gen` stays while it is being reached, so that a reload heads for it again. */
function writeRecipe<L extends LabTypes>({ rules, store }: Training<L>): void {
  const { recipe, target } = store.getState();
  writeAddress(formatLink(rules, recipe, target || undefined));
}

/** Calls `tick` for each drawn frame, with the milliseconds since the last. Returns the way to stop. */
function everyFrame(tick: (milliseconds: number) => void): () => void {
  let last: number | null = null;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const elapsed = now - (last ?? now);
    last = now;
    tick(elapsed);
  });
  return () => cancelAnimationFrame(request);
}
