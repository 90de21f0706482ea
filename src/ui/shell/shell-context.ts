import { createContext, use } from 'react';
import type { ShippedRun } from '../../core/lab/shipped';
import type { PageLab } from './lab-page';

/** What the shell offers the open lab. */
interface ShellOffer {
  readonly labs: readonly PageLab[];
  /** The id of the open one. */
  readonly lab?: string;
  /** The header's room for the run bar. */
  readonly slot: HTMLElement | null;
  readonly searchSlot?: HTMLElement | null;
}

export const ShellContext = createContext<ShellOffer>({ labs: [], slot: null });

const NONE: readonly ShippedRun[] = [];

export function useShippedRuns(lab: string): readonly ShippedRun[] {
  return use(ShellContext).labs.find(({ id }) => id === lab)?.shipped ?? NONE;
}
