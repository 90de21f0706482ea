/** What a file is, by its first bytes, so that a reader of something else can say so. */
import { textOf } from './json-file';

/** Enough to tell by. */
export const HEAD_BYTES = 65_536;

export const FILE_KINDS = {
  image: 'an image',
  archive: 'an archive, such as a ZIP file or a spreadsheet',
  pdf: 'a PDF',
  utf16: 'text in UTF-16, which has to be saved again as UTF-8',
  binary: 'a binary file',
  tiledXml: 'a Tiled map in XML',
  xml: 'XML',
  run: 'a saved run or another file of a lab, in JSON',
  simulation: 'a saved simulation of the game Evolution',
  body: "a creature's body",
  otherBody: "another tool's body",
  aria: 'an Aria level in JSON',
  ldtk: 'an LDtk project in JSON',
  tiledJson: 'a Tiled map in JSON',
  jsonNumbers: 'a grid of numbers in JSON',
  json: 'JSON',
  csvNumbers: 'a table of numbers, such as CSV',
} as const;
export type FileKind = keyof typeof FILE_KINDS;

/** Each byte as the character of its number. */
const MARKS: readonly (readonly [FileKind, ...starts: string[]])[] = [
  ['image', '\x89PNG', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'II*\0', 'MM\0*'],
  ['archive', 'PK\x03\x04', '\x1f\x8b', '7z\xbc\xaf', 'Rar!\x1a', '\xfd7zXZ'],
  ['pdf', '%PDF-'],
  ['utf16', '\xff\xfe', '\xfe\xff'],
  ['body', 'EVOLDSGN'],
];

/** The first that a JSON object matches. */
const KEYS: readonly (readonly [FileKind, RegExp])[] = [
  ['run', /"lab"\s*:/],
  ['simulation', /"creatureDesign"\s*:/],
  ['body', /"(joints|bones|muscles)"\s*:/],
  ['ldtk', /"(jsonVersion|layerInstances)"\s*:/],
  ['tiledJson', /"(tiledversion|tilewidth)"\s*:/],
  ['aria', /"grid"\s*:\s*\[\s*"|"zones"\s*:/],
  ['otherBody', /"(masses|springs|voxels|grid_width)"\s*:/],
  ['jsonNumbers', /:\s*\[\s*\[\s*-?\d+\s*,/],
];

/** Null for plain text. */
export function kindOfFile(bytes: Uint8Array): FileKind | null {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const [marked] = MARKS.find(([, ...marks]) => marks.some((mark) => start.startsWith(mark))) ?? [];
  if (marked) return marked;
  const head = bytes.subarray(0, HEAD_BYTES);
  if (head.includes(0)) return /^(BM|RIFF.{4}WEBP)/s.test(start) ? 'image' : 'binary';
  const text = textOf(head).trimStart();
  if (/^<(\?xml|!--\s|!doctype|[a-z]{3,}(>|\s+[\w:]+=))/i.test(text)) {
    if (/<svg\b/.test(text)) return 'image';
    if (/<(robot|mujoco|VXA)\b/.test(text)) return 'otherBody';
    return /<map\s[^>]{0,999}tilewidth/.test(text) ? 'tiledXml' : 'xml';
  }
  if (/^\{\s*["}]/.test(text)) return KEYS.find(([, keys]) => keys.test(text))?.[0] ?? 'json';
  if (/^\[[[\s]*-?[\d.]+\s*,/.test(text)) return 'jsonNumbers';
  if (/^\[[[\s]*("|\{\s*")/.test(text)) return 'json';
  if (/^-?\d+([,;\t ]+-?\d+){2,}[,;\t ]*$/m.test(text.split(/[\r\n]+/, 3).join('\n'))) return 'csvNumbers';
  return text.includes('--%%--') && /^\s*\d+%-?[\d.,]+%-?\d/.test(text) ? 'body' : null;
}
