/** Share links among other text: a chat, a mail, a spreadsheet's rows, or a plain list. */
import { InputError, quote } from '../core/input-error';
import { plainText } from '../core/race/names';
import { counted, grouped } from '../core/words';

export interface ListedLink {
  /** The words that stand with it, or else those that tell it from others. */
  readonly name: string;
  readonly link: string;
}

export const MAX_LIST_LENGTH = 10_000_000;

/** An address, or a link from its `#`. It ends where the next begins, and has a space only before more settings. */
const LINK =
  /(?:https?:\/\/|\b[\w.:-]{1,100}\/[\w./-]{0,200}#\/|#\/|#(?=[\w-]{1,64}\?))(?:(?!https?:\/\/)[^\s"<>|\]]| (?=[^\t#&:]{0,200}&\w+=))*/gi;
/** The cells that follow a link in a CSV. A decimal comma, a formula's and those between keys of `show` belong to the link. */
const LATER_CELLS = /(?<=rules=\d{1,9})[,;.)].*|[,;](?!\d+$)(?!(?<=[?&]show=[\w,-]{1,2000})[a-z])[^&=)]{0,200}$/;
/** The rest of a link that a mail has broken. */
const BROKEN_OFF = /^[^\s#]*$/;
const DATES = /\b\d{1,4}([/.-])\d{1,2}\1\d{1,4}\b|\b\d{1,2}:\d\d(:\d\d)?(\s?[AP]M\b)?/gi;
/** Only so much of a line is looked at for a name. */
const MAX_WORDS = 300;
const MAX_QUOTED = 10;

export function checkListLength(length: number): void {
  if (length > MAX_LIST_LENGTH) {
    throw new InputError(`A list of links can be at most ${grouped(MAX_LIST_LENGTH)} characters long.`);
  }
}

/** `unused` has the lines that hold no link and name none, such as a heading or a row that was left empty. */
export function linksIn(text: string): { links: ListedLink[]; unused: string[] } {
  checkListLength(text.length);
  const links: ListedLink[] = [];
  const unused: string[] = [];
  const lines = joinBroken(text.replaceAll('&amp;', '&').split(/\r\n|[\r\n]/));
  const hasLink = lines.map((line) => line.search(LINK) >= 0);
  // As in a chat, where each message stands under its sender. One heading over a bare list names nobody.
  const namesAbove = hasLink.filter((has, index) => has && hasLink[index - 1] === false).length > 1;
  for (const [index, line] of lines.entries()) {
    if (!hasLink[index]) {
      unused.push(line);
      continue;
    }
    const found = [...line.matchAll(LINK)].map(({ 0: all, index: at }) => ({ at, link: all.replace(LATER_CELLS, '') }));
    const ends = found.map(({ at, link }) => at + link.length);
    for (const [place, { at, link }] of found.entries()) {
      const beside = nameIn(line.slice(ends[place - 1], at)) || (found.length === 1 && nameIn(line.slice(ends[0])));
      const above = () => namesAbove && place === 0 && !hasLink[index - 1] && nameIn(unused.pop() ?? '');
      links.push({ name: beside || above() || nameOfLink(link), link });
    }
  }
  return { links, unused };
}

export function describeUnused(lines: readonly string[]): string {
  const quoted = lines.slice(0, MAX_QUOTED).map((line) => quote(plainText(line)));
  return `No link is in ${counted(lines.length, 'line')}: ${quoted.join(', ')}${lines.length > MAX_QUOTED ? ', …' : '.'}`;
}

/** Blank lines go. A share link ends in its rules, so one that does not may go on in the next line. */
function joinBroken(lines: readonly string[]): string[] {
  const joined: string[] = [];
  let isOpen = false;
  for (const line of lines.map((each) => each.trim())) {
    const goesOn: boolean = isOpen && BROKEN_OFF.test(line) && (/[=&]/.test(line) || line.length >= 60);
    if (goesOn) joined[joined.length - 1] += line;
    else if (line !== '') joined.push(line);
    const tail = line.slice(line.lastIndexOf(' ') + 1);
    isOpen = (goesOn || tail.includes('#/')) && !/rules=\d/.test(tail);
  }
  return joined;
}

function nameIn(words: string): string {
  const [sender] = words.slice(0, MAX_WORDS).replace(DATES, '').split(/:\s/);
  return sender
    .replace(/""?/g, (marks) => (marks.length === 2 ? '"' : ''))
    .replace(/^(\d{1,3}[.)]\s|[-*•–—]\s|[\s,;:.|<>()[\]])+/, '')
    .replace(/(\s[-–—]|[\s,;:|<>([\]])+$/, '');
}

function nameOfLink(link: string): string {
  const params = new URLSearchParams(link.slice(link.indexOf('?') + 1));
  const seed = /^\d+/.exec(params.get('seed') ?? '');
  return params.get('run') ?? (seed ? `Seed ${seed}` : 'Link');
}
