import { useMemo } from 'react';
import { messageOf } from '../../core/input-error';
import { checkLinkLength } from '../../persistence/link';
import type { Shared } from '../../persistence/persistable';
import type { Start } from '../../persistence/view';
import { useContents } from '../layout/contents-context';
import { useManagedRun } from '../runs/run-context';
import { classLink } from './class-link';

/** The open run's link for a class, or why it has none. It stays as it is until `start` or `edition` changes. */
export function useClassLink(start: Start, edition?: string): Shared | { readonly fault: string } {
  const { run } = useManagedRun().manager;
  const { table } = useContents().settings;
  // Aria makes her table anew at each render, so it is no dependency.
  return useMemo(() => {
    try {
      const shared = classLink(run, table, start);
      checkLinkLength(shared.link);
      return shared;
    } catch (error) {
      return { fault: messageOf(error) };
    }
  }, [run, start, edition]);
}
