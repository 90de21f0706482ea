/** What the shared panels know of a task. Any `Task` is one; a lab gives a copy without its kernel, and its own words. */
import type { ComponentType } from 'react';
import type { NodeId } from '../../core/neural/blueprint';
import type { Settings } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { TaskRules } from '../../core/training/rules';
import type { Task } from '../../core/training/task';

export interface GridWords {
  readonly title: string;
  /** What holds a cell, such as "gait". */
  readonly elite: string;
  /** What a cell stands for, such as "way of moving". */
  readonly way: string;
  /** The key that names a cell in a link. */
  readonly key: string;
}

export interface LocatorProps {
  readonly nodes: readonly NodeId[];
  readonly settings: Settings;
}

interface Telling<S extends Settings> {
  /** A small picture, beside their names, of where these inputs and outputs are on the agent. */
  readonly Locator?: ComponentType<LocatorProps>;
  readonly gridWords?: GridWords;
  /** What the outputs are, in the plural. */
  readonly outputsName?: string;
  /** In the order of the task's `founders.kinds`. */
  readonly founderKinds?: readonly { readonly name: string; readonly colour: string }[];
  /** How the vector in this place was drawn. Null if it is small random numbers. */
  describeFounder?(place: number, settings: S): string | null;
  /** A sentence on what an agent tried and how that is scored. */
  describeTrial?(settings: S): string;
  /** Up to so many attempts are recomputed without being asked for: about a second's work. */
  readonly quickAttempts?: number;
}

export type TaskOutline<L extends LabTypes = LabTypes> = TaskRules<L['settings']> &
  Pick<Task<L>, 'blueprint' | 'nodeName' | 'behaviour' | 'hasNewBody'> &
  Telling<L['settings']>;
