/** Which dropped files are the editor's. */
import { type FileKind, kindOfFile } from '../../core/file-kind';
import { textOf } from '../../core/json-file';
import { notALevel } from '../../core/platform/level-file';
import { headOf } from '../controls/file-head';

/** None of these is a run either, so the refusal had better say what it is. */
const REFUSED: readonly FileKind[] = [
  'tiledXml',
  'tiledJson',
  'ldtk',
  'xml',
  'jsonNumbers',
  'csvNumbers',
  'image',
  'archive',
  'body',
  'simulation',
];

/** Whether it is meant as a text grid, in whatever legend. Throws an `InputError` for a level of another format. */
export async function isTextGrid(file: File): Promise<boolean> {
  const head = await headOf(file);
  const kind = kindOfFile(head);
  if (kind && REFUSED.includes(kind)) throw notALevel(kind);
  const text = textOf(head).trim();
  if (text.startsWith('{')) return false;
  if (/\.(txt|lvl|csv)$/i.test(file.name) || (text.match(/[-X#]/g)?.length ?? 0) > text.length / 2) return true;
  const [first, ...rest] = text.split(/\r?\n/, 4);
  return kind === null && rest.length > 1 && rest.every((line) => line.length === first.length);
}
