/** Entrants' names, which are anybody's text. */

const MAX_NAME = 60;

/** On one line, without the codes that steer a terminal or turn the direction of writing. */
export function plainText(text: string): string {
  return text
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

export function shortened(text: string, length: number): string {
  const letters = [...text];
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

/** A second "Ada" becomes "Ada (2)". */
export function uniqueName(wanted: string, taken: readonly string[]): string {
  const name = shortened(plainText(wanted), MAX_NAME) || 'Unnamed';
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${name} (${count})`;
  return free;
}
