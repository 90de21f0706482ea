/** Ties a lab's run manager to the page: the address bar, the tab, files, and the other labs. */

import { use, useEffect, useEffectEvent, useState } from 'react';
import type { Entry } from '../../core/format/entry';
import { isRunOf, isRunOfAnother } from '../../core/format/head';
import { InputError, messageOf, PASS_MODULE, quote } from '../../core/input-error';
import type { Route } from '../../persistence/link';
import type { Persistable } from '../../persistence/persistable';
import { createRunManager, type RunManager } from '../../persistence/run-manager';
import { cannotOpen, onlyFile } from '../controls/drop';
import { goToRun, runAt, writeAddress } from '../shell/address';
import { ShellContext, useShippedRuns } from '../shell/shell-context';
import { isClaimed } from './drop';
import { MAX_NAME_LENGTH } from './NameField';
import { followShipped, isShippedLink } from './shipped-link';

export interface RunActions {
  /** What was last refused, and why. */
  readonly refusal: { readonly title: string; readonly message: string } | null;
  /** Whether a run is being read or written at the person's request. */
  readonly busy: boolean;
  /** If `act` fails, its cause is shown under `title`. */
  attempt(title: string, act: () => Promise<void>): Promise<void>;
  dismiss(): void;
  openFiles(files: readonly File[]): void;
  openEntry(entry: Entry): void;
}

/** A run file that waits for its own lab to be mounted. */
let handedOver: { readonly lab: string; readonly file: File } | null = null;

/** Null during the first render. */
export function useRunManager(run: Persistable): RunManager | null {
  const [manager, setManager] = useState<RunManager | null>(null);
  useEffect(() => {
    const made = createRunManager(run, writeAddress);
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => document.hidden && made.secure(), { signal });
    // A tab that is already hidden hears only this when it is closed.
    addEventListener('pagehide', made.secure, { signal });
    setManager(made);
    return () => {
      listening.abort();
      made.dispose();
    };
  }, [run]);
  return manager;
}

/** Opens the route's run, and whatever else the person asks for. */
export function useRunActions(manager: RunManager, route: Route): RunActions {
  const { labs } = use(ShellContext);
  const shipped = useShippedRuns(manager.run.lab);
  const [refusal, setRefusal] = useState<RunActions['refusal']>(null);
  const [attempts, setAttempts] = useState(0);

  async function attempt(title: string, act: () => Promise<void>): Promise<void> {
    setRefusal(null);
    setAttempts((count) => count + 1);
    await act().catch((error: unknown) => setRefusal({ title, message: messageOf(error) }));
    setAttempts((count) => count - 1);
  }

  async function openFile(file: File): Promise<void> {
    if (await isClaimed(file)) return;
    try {
      await manager.open({ file }, file.name.replace(/\.json$/i, '').slice(0, MAX_NAME_LENGTH) || undefined);
    } catch (error) {
      const lab = labs.find(({ id }) => isRunOf(id, error))?.id;
      if (!lab)
        throw isRunOfAnother(error)
          ? new InputError(`${messageOf(error)} For a task of your own, ${PASS_MODULE}`)
          : error;
      handedOver = { lab, file };
      location.assign(`#/${lab}`);
    }
  }

  function openFiles(files: readonly File[]): void {
    attempt(cannotOpen(files), async () => openFile(onlyFile(files)));
  }

  const arrive = useEffectEvent(async (at: RunManager, to: Route, left: AbortSignal) => {
    const place = runAt(to);
    if (isShippedLink(to.query)) {
      return attempt('The trained champion cannot be opened', () => followShipped(at, shipped, to.query, left, place));
    }
    await attempt('The saved run cannot be resumed', () => at.follow(to.query, place));
    const waiting = handedOver;
    if (waiting?.lab !== at.run.lab) return;
    handedOver = null;
    openFiles([waiting.file]);
  });
  useEffect(() => {
    const staying = new AbortController();
    arrive(manager, route, staying.signal);
    return () => staying.abort();
  }, [manager, route]);

  return {
    refusal,
    busy: attempts > 0,
    attempt,
    dismiss: () => setRefusal(null),
    openFiles,
    openEntry({ id, lab, link, name }) {
      if (lab === manager.run.lab) attempt(`${quote(name)} cannot be opened`, () => manager.open({ id }));
      else goToRun(link, id);
    },
  };
}
