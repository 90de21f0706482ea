/** Drawings that have not been applied, kept in this browser: one for each body that was edited, and one from nothing. */
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { askToPersist } from '../../../persistence/persistent-storage';
import type { Body } from '../model/body/body';

interface BodyDraft {
  /** The code of the body that it began as. Null if it was drawn from nothing. */
  readonly origin: string | null;
  readonly body: Body;
}

const STORAGE_KEY = 'evolarium.body-drafts';
const MOST_DRAFTS = 20;

const links = v.array(v.object({ id: v.number(), from: v.number(), to: v.number() }));
const joints = v.array(
  v.object({ id: v.number(), x: v.number(), y: v.number(), foot: v.boolean(), head: v.boolean() }),
);
const body = v.object({ name: v.string(), joints, bones: links, muscles: links, nextId: v.number() });
const schema = v.array(v.object({ origin: v.nullable(v.string()), body }));

/** Latest first. `kept` is false if the browser refused the last write: the drafts then last only as long as the page. */
export const draftStore = createStore(() => ({ drafts: stored(), kept: true }));

addEventListener('storage', ({ key }) => key === STORAGE_KEY && draftStore.setState({ drafts: stored() }));

/** Null forgets the draft. */
export function keepDraft(origin: string | null, body: Body | null): void {
  const others = draftStore.getState().drafts.filter((draft) => draft.origin !== origin);
  const drafts = (body ? [{ origin, body }, ...others] : others).slice(0, MOST_DRAFTS);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(drafts));
    draftStore.setState({ drafts, kept: true });
    if (body) askToPersist();
  } catch {
    draftStore.setState({ drafts, kept: false });
  }
}

function stored(): readonly BodyDraft[] {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
  } catch {
    return [];
  }
}
