import { createContext, use } from 'react';
import type { RunManager } from '../../persistence/run-manager';
import type { RunActions } from './run-actions';

interface RunOffer {
  readonly manager: RunManager;
  readonly actions: RunActions;
  /** Saves the open run as a file. */
  download(): void;
}

export const RunContext = createContext<RunOffer | null>(null);

export function useManagedRun(): RunOffer {
  const offer = use(RunContext);
  if (!offer) throw new Error('This component must be inside a ManagedRun.');
  return offer;
}
