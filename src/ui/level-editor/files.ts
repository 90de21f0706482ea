/** A drawing's ways in and out. Each tells the session how it went. */

import { InputError, messageOf, quote } from '../../core/input-error';
import type { Legend } from '../../core/platform/legend';
import { UnknownTilesError } from '../../core/platform/level-text';
import { MAX_LINK_LENGTH } from '../../persistence/link';
import { copyText } from '../controls/clipboard';
import { download } from '../controls/download';
import { headOf } from '../controls/file-head';
import type { LevelKind, ReadDrawing } from './kind';
import type { Session } from './session';

/** Runs `act`, and shows why if it fails. Returns whether it went well. */
export async function attempt(session: Session, failure: string, act: () => void | Promise<void>): Promise<boolean> {
  try {
    await act();
    return true;
  } catch (error) {
    session.tell({ text: `${failure} ${messageOf(error)}`, isRefusal: true });
    return false;
  }
}

/** Pasted text comes as a plain `Blob`. A grid in another legend opens once the person has explained it. */
export function openLevel(kind: LevelKind, session: Session, file: File | Blob): Promise<boolean> {
  const [title, name] = file instanceof File ? [quote(file.name), file.name] : ['The text', kind.blank.name];
  return attempt(session, `${title} cannot be opened.`, async () => {
    session.ask(null);
    kind.checkFileSize(file.size, await headOf(file));
    const stem = name.replace(/(\.level)?\.\w+$/, '').slice(0, kind.most.name);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const read = (legend?: Legend) => kind.read(bytes, stem || kind.blank.name, legend);
    try {
      showLevel(session, title, read());
    } catch (error) {
      if (error instanceof UnknownTilesError) session.ask({ title, grid: error.grid, read });
      else throw error;
    }
  });
}

export function showLevel(session: Session, title: string, { drawing, notes }: ReadDrawing): void {
  session.open(drawing);
  session.tell({ text: [`${title} is open.`, ...notes].join(' ') });
}

export function saveLevel(kind: LevelKind, session: Session): Promise<boolean> {
  return attempt(session, 'The level cannot be downloaded.', () => {
    const { data, name } = kind.fileOf(session.present());
    download(data, name);
  });
}

export function copyLink(kind: LevelKind, session: Session): Promise<boolean> {
  return attempt(session, 'There is no link to this level.', async () => {
    const settings = Object.entries(kind.settingsOf(session.present()));
    const hash = `#/${kind.lab}?${settings.map(([key, value]) => `${key}=${encodeURIComponent(value)}`).join('&')}`;
    if (hash.length > MAX_LINK_LENGTH) {
      throw new InputError(
        `It is too large: it takes ${hash.length} characters, and a link holds ${MAX_LINK_LENGTH}. Download it instead.`,
      );
    }
    const link = new URL(hash, location.href).href;
    if (await copyText(link)) session.tell({ text: 'Link copied. It starts a new run on this level.' });
    else session.tell({ text: 'The browser did not allow copying, so copy the link from here.', link });
  });
}
