/** What a teacher has of a class: run files, folders of them, shipped runs, share links, and text files of links. */
import { open, readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { InputError } from '../../core/input-error';
import { textOf } from '../../core/json-file';
import { type Lab, loadTask } from '../../core/lab/lab';
import { plainText, uniqueName } from '../../core/race/names';
import type { Named } from '../../core/race/standings';
import { grouped } from '../../core/words';
import { checkListLength, linksIn } from '../../persistence/link-list';
import { nameByRun } from '../../persistence/link-run';
import { readWith } from '../files/files';

export const MAX_ENTRIES = 2000;

interface Gathered {
  readonly entries: Named[];
  /** Lines of lists that hold no link. */
  readonly unused: string[];
}

/** The first line of the CSV that `rank` writes. Its links are no new entries. */
const OWN_CSV = 'place,name,score,';

/** Whatever is none of the others stays as it is, for the reader of runs to take or refuse. */
export async function gatherEntries(labs: readonly Lab[], sources: readonly string[], csv?: string): Promise<Gathered> {
  const found: (Named & { readonly path?: true })[] = [];
  const unused: string[] = [];

  async function addFile(path: string): Promise<void> {
    const start = await startOf(path);
    if (start.startsWith(OWN_CSV))
      return void console.error(`note: ${plainText(path)} is an earlier ranking, and is left out.`);
    if (csv !== undefined && resolve(csv) === resolve(path)) {
      throw new InputError(`--csv would write over ${path}, which is an entry. Give another name.`);
    }
    const isRun = start.trimStart().startsWith('{');
    const list = isRun
      ? null
      : await readWith(path, checkListLength, (bytes) => linksIn(textOf(bytes))).catch(() => null);
    const name = basename(path, extname(path));
    if (!list?.links.length) return void found.push({ name, run: path, path: true });
    // A file with one link and nothing else is one person's.
    const [first] = list.links;
    if (list.links.length === 1 && start.trim().slice(0, 40) === first.link.slice(0, 40)) {
      return void found.push({ name, run: first.link });
    }
    for (const { name, link } of list.links) found.push({ name, run: link });
    for (const line of list.unused) unused.push(line);
  }

  async function add(source: string, depth: number): Promise<void> {
    if (found.length > MAX_ENTRIES) return;
    const there = await stat(source).catch(() => null);
    if (there?.isFile()) return addFile(source);
    // Learning platforms hand over a folder with a folder for each student.
    const inside = there?.isDirectory() && depth < 2 ? await readdir(source).catch(() => []) : [];
    const shown = inside.filter((name) => !name.startsWith('.')).sort();
    for (const name of shown) await add(join(source, name), depth + 1);
    if (shown.length > 0) return;
    const [link] = there ? [] : linksIn(source).links;
    const isNamed = link !== undefined && source.search(/https?:|#/) > 1;
    found.push({ name: link?.name ?? basename(source, extname(source)), run: isNamed ? link.link : source });
  }

  for (const source of sources) await add(source, 0);
  if (found.length > MAX_ENTRIES) throw new InputError(`At most ${grouped(MAX_ENTRIES)} entries can be ranked.`);
  const tasks = await Promise.all(labs.flatMap(({ id, task }) => (task ? loadTask(labs, id) : [])));
  const names: string[] = [];
  const entries = found.map(({ name: given, run, path }) => {
    const name = path ? given : tasks.reduce((best, task) => nameByRun(task, { name: best, link: run }), given);
    const clashes = path && found.some((other) => other.name === name && dirname(other.run) !== dirname(run));
    names.push(uniqueName(clashes ? `${basename(dirname(resolve(run)))}/${name}` : name, names));
    return { name: names[names.length - 1], run };
  });
  return { entries, unused };
}

/** Empty for a file that cannot be read. */
async function startOf(path: string): Promise<string> {
  const file = await open(path).catch(() => null);
  if (!file) return '';
  const { buffer, bytesRead } = await file.read(new Uint8Array(256)).finally(() => file.close());
  return textOf(buffer.subarray(0, bytesRead));
}
