/** How a run, a sweep and a job name the users' modules that they need. They hold no code and no path: the user passes the module. */
import * as v from 'valibot';
import { InputError, PASS_MODULE, quote } from '../input-error';
import { ID, shaped, TEXT } from '../json-file';
import { OPTIMIZERS } from '../optimizers/optimizers';
import type { LabRules, SettingValue } from '../settings';
import { list, oneOf } from './fields';

const RECORD = v.object({
  kind: oneOf(['task', 'optimizer']),
  name: TEXT,
  version: ID,
  /** These three are a task's. */
  maxSteps: v.optional(ID),
  inputs: v.optional(list(TEXT)),
  outputs: v.optional(list(TEXT)),
});
export type ModuleRecord = v.InferOutput<typeof RECORD>;

/** Absent where no module is needed, so that such a run keeps its bytes and its key. */
export const MODULES = v.optional(list(RECORD, 1));

/** As much of a lab as says whether it is a module. */
export type ModuleUser = Pick<LabRules, 'lab' | 'rules' | 'module'>;

/** What runs of this lab need, under these values of the setting `optimizer`. */
export function modulesOf(
  { lab, rules, module }: ModuleUser,
  optimizers: readonly (SettingValue | undefined)[],
): { modules?: ModuleRecord[] } {
  const modules: ModuleRecord[] = [];
  if (module) {
    const { maxSteps, inputs, outputs } = module;
    modules.push({ kind: 'task', name: lab, version: rules, maxSteps, inputs: [...inputs], outputs: [...outputs] });
  }
  for (const name of new Set(optimizers.map(String))) {
    const version = OPTIMIZERS[name]?.version;
    if (version !== undefined) modules.push({ kind: 'optimizer', name, version });
  }
  return modules.length > 0 ? { modules } : {};
}

/** Throws unless each module that `stored` names is here as it was. `lab` is null if there is none of the stored name. */
export function checkModules(stored: { readonly modules?: unknown }, lab: ModuleUser | null): void {
  const { modules = [] } = shaped('run', v.object({ modules: MODULES }), stored);
  const names = modules.map(({ name }) => name);
  const { modules: here = [] } = modulesOf(lab ?? { lab: '', rules: 0 }, names);
  const faults = modules.flatMap((wanted) => {
    const found = here.find((each) => isSameName(each, wanted));
    const needs = `This run needs ${describeModule(wanted)}`;
    if (!found) return `${needs}, so ${PASS_MODULE}`;
    const change = changeOf(wanted, found);
    return change ? `${needs}, ${change}. Find it as it was, and ${PASS_MODULE}` : [];
  });
  if (faults.length > 0) throw new InputError(faults.join(' '));
}

export function isSameName(one: ModuleRecord, other: ModuleRecord): boolean {
  return one.kind === other.kind && one.name === other.name;
}

export function describeModule({ kind, name, version }: ModuleRecord): string {
  return `version ${version} of the ${kind === 'task' ? kind : 'optimiser'} ${quote(name)}`;
}

/** How `found` differs, as words that follow the description of `wanted`. Null if it does not. */
export function changeOf(wanted: ModuleRecord, found: ModuleRecord): string | null {
  if (wanted.version !== found.version) return `and the module given is version ${found.version}`;
  for (const key of ['inputs', 'outputs', 'maxSteps'] as const) {
    const [before, now] = [wanted, found].map((each) => JSON.stringify(each[key]));
    if (before !== now) return `with ${key} ${before}, and the module given has ${now} under the same version`;
  }
  return null;
}
