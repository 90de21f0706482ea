import { createContext } from 'react';
import type { LabPage } from './lab-page';

/** What the shell offers the open lab. */
interface ShellOffer {
  readonly labs: readonly LabPage[];
  /** The header's room for the run bar. */
  readonly slot: HTMLElement | null;
}

export const ShellContext = createContext<ShellOffer>({ labs: [], slot: null });
