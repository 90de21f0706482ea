/** Drawings that have not been applied, kept in this browser. */
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { askToPersist } from '../../../persistence/persistent-storage';
import { newDraftId } from '../../../ui/editor/draft-id';
import { type Body, sameDrawing } from '../model/body/body';
import { decodeBody } from '../model/body/code';
import { EMPTY_BODY } from '../model/body/edits';
import { starterTask } from '../model/rules';
import { OBJECTIVES, type Objective } from '../model/settings';

export interface BodyDraft {
  readonly id: string;
  /** The code of the body that it began as. Null if it was drawn from nothing, or came from a file. */
  readonly origin: string | null;
  readonly body: Body;
  readonly task: Objective;
}

/** One that names no task takes the run's. */
export type StoredDraft = Omit<BodyDraft, 'task'> & { readonly task?: Objective };

const STORAGE_KEY = 'evolarium.body-drafts';
const MOST_DRAFTS = 20;

const links = v.array(v.object({ id: v.number(), from: v.number(), to: v.number() }));
const joints = v.array(
  v.object({ id: v.number(), x: v.number(), y: v.number(), foot: v.boolean(), head: v.boolean() }),
);
const body = v.object({ name: v.string(), joints, bones: links, muscles: links, nextId: v.number() });
const schema = v.array(
  v.object({
    id: v.optional(v.string()),
    origin: v.nullable(v.string()),
    body,
    task: v.optional(v.picklist(OBJECTIVES)),
  }),
);

/** Latest first. `kept` is false if the browser refused the last write: the drafts then last only as long as the page. */
export const draftStore = createStore(() => ({ drafts: stored(), kept: true }));

addEventListener('storage', ({ key }) => key === STORAGE_KEY && draftStore.setState({ drafts: stored() }));

/** The body of `origin`, with nothing drawn on it yet. */
export function newDraft(origin: string | null, task: Objective): BodyDraft {
  return { id: newDraftId(), origin, body: startOf(origin), task };
}

export function startOf(origin: string | null): Body {
  return origin === null ? EMPTY_BODY : decodeBody(origin);
}

/** One that is as it began is forgotten. */
export function keepDraft(draft: BodyDraft): void {
  if (sameDrawing(draft.body, startOf(draft.origin))) forgetDraft(draft.id);
  else if (write([draft, ...without(draft.id)].slice(0, MOST_DRAFTS))) askToPersist();
}

export function forgetDraft(id: string): void {
  write(without(id));
}

function without(id: string): StoredDraft[] {
  return draftStore.getState().drafts.filter((draft) => draft.id !== id);
}

function write(drafts: readonly StoredDraft[]): boolean {
  let kept = true;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(drafts));
  } catch {
    kept = false;
  }
  draftStore.setState({ drafts, kept });
  return kept;
}

/** Drafts with no id have an origin each. */
function stored(): readonly StoredDraft[] {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]')).map(({ id, origin, body, task }) => ({
      id: id ?? origin ?? '',
      origin,
      body,
      task: task ?? starterTask(origin ?? ''),
    }));
  } catch {
    return [];
  }
}
