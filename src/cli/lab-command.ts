/** What a lab adds to the command. */
import type { Command } from 'commander';
import type { Lab } from '../core/lab/lab';
import type { Legend } from '../core/platform/legend';
import type { Settings } from '../core/settings';

export interface FileSetting {
  readonly text: string;
  /** Other settings that the file names, as a body does its task. They win over a preset, and lose to any that is given. */
  readonly implied?: Readonly<Record<string, string>>;
}

/** A flag of `train` that reads a file into a text setting, as a sweep's plan can too. Labs may share a name. */
export interface FileFlag {
  /** Without its dashes. */
  readonly name: string;
  /** What the help calls its value. */
  readonly value: string;
  readonly meaning: string;
  /** The setting that it gives. */
  readonly key: string;
  /** Whether the file has tiles, so that `--tile` applies. */
  readonly hasTiles?: boolean;
  read(source: string, legend?: Legend): Promise<FileSetting>;
  /** Remarks on the run that comes of it. `given` has the keys that the command line sets. */
  notes?(source: string, settings: Settings, given: readonly string[]): string[];
}

/** A file, as the settings that put a champion into it. */
export interface Case {
  readonly name: string;
  readonly settings: Settings;
}

export interface LabCommand {
  /** Adds commands of its own, such as `level`. */
  addCommands?(program: Command): void;
  readonly fileFlags?: readonly FileFlag[];
  /** What `train` says of these settings before it starts. */
  notes?(settings: Settings): string[];
  /** Notes that take a search, which starts only when they are iterated, in a thread beside the training. Null for none. */
  slowNotes?(settings: Settings): Iterable<string> | null;
  /** For `evaluate --set`: each key that names one case, with the settings that it needs to have an effect. */
  readonly caseKeys?: Readonly<Record<string, Settings>>;
  /** For `evaluate RUN FILE...`. */
  readCases?(paths: readonly string[], legend?: Legend): Promise<Case[]>;
}

export interface CommandLab extends Lab {
  command?(): Promise<LabCommand>;
}

/** By the lab's id. */
export type LabCommands = ReadonlyMap<string, LabCommand>;

export async function loadCommands(labs: readonly CommandLab[]): Promise<LabCommands> {
  return new Map(await Promise.all(labs.map(async (lab) => [lab.id, (await lab.command?.()) ?? {}] as const)));
}
