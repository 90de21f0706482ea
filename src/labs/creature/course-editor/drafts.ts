/** Drawn courses, kept in this browser as they are edited. */
import * as v from 'valibot';
import { askToPersist } from '../../../persistence/persistent-storage';
import { newDraftId } from '../../../ui/editor/draft-id';
import { decodeCourse } from '../model/terrain/code';

export interface Draft {
  readonly id: string;
  readonly code: string;
  /** One that was only opened is not kept. */
  readonly isEdited: boolean;
}

const STORAGE_KEY = 'evolarium.course-drafts';
const MOST_DRAFTS = 20;

const STORED = v.array(v.object({ id: v.string(), code: v.string() }));

export function newDraft(code: string): Draft {
  return { id: newDraftId(), code, isEdited: false };
}

/** Latest first. The storage is read anew each time, as another tab may have written to it. */
export function storedDrafts(): Draft[] {
  try {
    const entries = v.parse(STORED, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
    return entries.filter(({ code }) => isSound(code)).map((entry) => ({ ...entry, isEdited: true }));
  } catch {
    return [];
  }
}

/** False if the browser refused. */
export function keepDraft(draft: Draft): boolean {
  const drafts = [draft, ...storedDrafts().filter(({ id }) => id !== draft.id)].filter(({ isEdited }) => isEdited);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(v.parse(STORED, drafts.slice(0, MOST_DRAFTS))));
    if (draft.isEdited) askToPersist();
    return true;
  } catch {
    return false;
  }
}

function isSound(code: string): boolean {
  try {
    decodeCourse(code);
    return true;
  } catch {
    return false;
  }
}
