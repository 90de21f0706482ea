import { use } from 'react';
import type { ExperimentLab } from '../../core/experiment/guide';
import type { Lab } from '../../core/lab/lab';
import { ShellContext } from '../shell/shell-context';

type ExperimentLabs = Readonly<Record<string, ExperimentLab>>;

const loaded = new WeakMap<readonly Lab[], Promise<ExperimentLabs>>();

async function load(labs: readonly Lab[]): Promise<ExperimentLabs> {
  const entries = labs.flatMap(({ id, experiments }) => (experiments ? experiments().then((lab) => [id, lab]) : []));
  return Object.fromEntries(await Promise.all(entries));
}

/** The labs that have experiments, by id. Each page offers the guided experiments of all. It suspends while they load. */
export function useExperimentLabs(): ExperimentLabs {
  const { labs } = use(ShellContext);
  const loading = loaded.get(labs) ?? load(labs);
  loaded.set(labs, loading);
  return use(loading);
}
